#include "physics/contact_table.h"

#include "base/random.h"

enum { LEAST_BUCKETS = 16, BUCKETS_PER_CONTACT = 8 };

static uint64_t hash_end(const Body *body, size_t part)
{
    return body ? random_next(&(Random){body->serial << 16 ^ part}) : 0;
}

static Contact **bucket_for(const ContactTable *table, uint64_t hash)
{
    return &table->buckets.items[hash & (table->buckets.count - 1)];
}

static Contact **bucket_of(const ContactTable *table, const Contact *contact)
{
    const ContactEnd *ends = contact->ends;
    return bucket_for(table,
                      hash_end(ends[0].body, ends[0].part) + hash_end(ends[1].body, ends[1].part));
}

static void link_contact(const ContactTable *table, Contact *contact)
{
    Contact **bucket = bucket_of(table, contact);
    contact->next_alike = *bucket;
    *bucket = contact;
}

static void grow_buckets(ContactTable *table)
{
    ContactTable old = *table;
    size_t count = old.buckets.count ? 2 * old.buckets.count : LEAST_BUCKETS;
    table->buckets.items = xcalloc(count, sizeof(Contact *));
    table->buckets.count = table->buckets.capacity = count;
    for (size_t i = 0; i < old.buckets.count; i++) {
        for (Contact *contact = old.buckets.items[i], *next; contact; contact = next) {
            next = contact->next_alike;
            link_contact(table, contact);
        }
    }
    array_free(&old.buckets);
}

void contact_table_add(ContactTable *table, Contact *contact)
{
    if (++table->count * BUCKETS_PER_CONTACT > table->buckets.count)
        grow_buckets(table);
    link_contact(table, contact);
}

void contact_table_remove(ContactTable *table, Contact *contact)
{
    Contact **link = bucket_of(table, contact);
    while (*link != contact)
        link = &(*link)->next_alike;
    *link = contact->next_alike;
    contact->next_alike = NULL;
    table->count--;
}

Contact *contact_find(const ContactTable *table, const Body *a, size_t a_part, const Body *b,
                      size_t b_part)
{
    if (!a->contacts || table->count == 0)
        return NULL;
    Contact *contact = *bucket_for(table, hash_end(a, a_part) + hash_end(b, b_part));
    for (; contact; contact = contact->next_alike) {
        int side = contact_side(contact, a);
        const ContactEnd *near = &contact->ends[side], *far = &contact->ends[!side];
        if (near->body == a && near->part == a_part && far->body == b && far->part == b_part)
            break;
    }
    return contact;
}
