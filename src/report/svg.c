#include "report/svg.h"

#include <math.h>

#include "base/escape.h"
#include "base/utf8.h"

enum { SYMBOL_WIDTH = 30, ENTRY_GAP = 22, HALF_TEXT_HEIGHT = 4, TITLE_Y = 36, SUBTITLE_Y = 57 };

void svg_text(Buffer *out, Point at, const char *attributes, const char *format, ...)
{
    Buffer text = {0};
    BUFFER_ADD_FORMATTED(&text, format);
    buffer_printf(out, "<text x=\"%.1f\" y=\"%.1f\" %s>", at.x, at.y, attributes);
    escape_xml(out, buffer_text(&text));
    buffer_add_text(out, "</text>\n");
    buffer_free(&text);
}

void svg_line(Buffer *out, Point from, Point to, const char *attributes)
{
    buffer_printf(out, "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" %s/>\n", from.x,
                  from.y, to.x, to.y, attributes);
}

void svg_rect(Buffer *out, Rectangle box, const char *attributes)
{
    buffer_printf(out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n",
                  box.left, box.top, box.width, box.height, attributes);
}

void svg_upright_text(Buffer *out, Point at, const char *text)
{
    char *attributes = xprintf("transform=\"rotate(-90 %.1f %.1f)\"" SVG_CENTRED, at.x, at.y);
    svg_text(out, at, attributes, "%s", text);
    free(attributes);
}

double svg_text_width(const char *text)
{
    /* By the size of a character in UTF-8: most of the long ones are East Asian, and square. */
    static const double widths[] = {0, 6.8, 7.5, 12, 14};
    double width = 0;
    for (; *text; text++)
        if (!utf8_is_continuation(*text))
            width += widths[utf8_width(*text)];
    return width;
}

double svg_round_step(double wanted)
{
    static const double multiples[] = {1, 2, 5};
    double power = pow(10, floor(log10(wanted)));
    for (size_t i = 0; i < COUNT_OF(multiples); i++)
        if (multiples[i] * power >= wanted)
            return multiples[i] * power;
    return 10 * power;
}

void svg_legend_entry(Buffer *out, Point *pen, const char *symbol, const char *label)
{
    double width = SYMBOL_WIDTH + svg_text_width(label);
    if (pen->x > SVG_LEFT && pen->x + width > SVG_RIGHT_EDGE)
        *pen = (Point){SVG_LEFT, pen->y + SVG_LINE};
    buffer_printf(out, "<g transform=\"translate(%.1f %.1f)\">%s</g>\n",
                  pen->x + SYMBOL_WIDTH / 2.0 - HALF_TEXT_HEIGHT, pen->y - HALF_TEXT_HEIGHT,
                  symbol);
    svg_text(out, (Point){pen->x + SYMBOL_WIDTH, pen->y}, "", "%s", label);
    pen->x += width + ENTRY_GAP;
}

void svg_add_page(Buffer *out, const char *title, const char *subtitle, const Buffer *body,
                  double height)
{
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%.0f\" "
                  "viewBox=\"0 0 %d %.0f\" font-size=\"12\" fill=\"" SVG_INK "\" "
                  "font-family=\"'Helvetica Neue', Helvetica, Arial, sans-serif\">\n<title>",
                  SVG_WIDTH, height, SVG_WIDTH, height);
    escape_xml(out, title);
    buffer_add_text(out, "</title>\n");
    svg_rect(out, (Rectangle){0, 0, SVG_WIDTH, height}, "rx=\"8\" fill=\"white\"");
    svg_text(out, (Point){SVG_LEFT, TITLE_Y}, "font-size=\"19\"" SVG_BOLD, "%s", title);
    svg_text(out, (Point){SVG_LEFT, SUBTITLE_Y}, "font-size=\"13\" " SVG_LABEL, "%s", subtitle);
    buffer_add(out, buffer_text(body), body->size);
    buffer_add_text(out, "</svg>\n");
}
