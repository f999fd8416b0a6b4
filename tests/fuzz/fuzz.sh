#!/bin/sh
# fuzz.sh SOURCE_DIR FUZZING_DIR NAME SECONDS: seeds a scratch folder and runs one fuzzer there.
set -eu
source=$1
name=$3
mkdir -p "$2/scratch/$name/corpus"
cd "$2/scratch/$name"

copy_all() {
    find "$source/tests" "$source/lsl-scripts" -name "$1" -size -8k -exec cp -f {} "$2" ';'
}

longest=2048
case $name in
compile | run)
    copy_all '*.lsl' corpus
    cp -Rf "$source/tests/compiler/preprocessor/include" .
    ;;
scene)
    copy_all '*.scene' corpus
    copy_all '*.lsl' .
    ;;
import)
    longest=32768
    copy_all '*.xml' corpus
    tar -cf corpus/region -C "$source/tests/import/region" assets objects settings
    tar -czf corpus/inventory -C "$source/tests/import" inventory -C region assets
    printf '{\0\0\0\2k\0\0\0\7linkset[\0\0\0\1[\0\0\0\1s\0\0\0\1a]]' >corpus/backup
    printf 'k\0\0\0\4prim{\0\0\0\1k\0\0\0\1a{\0\0\0\1k\0\0\0\4names\0\0\0\1b}}}' >>corpus/backup
    ;;
json)
    printf '{"a":[1,2.5e3,{"b":null}],"c":"\\n"}\0\2\2a\0\0\1true' >corpus/document
    ;;
esac

{
    cat "$source/tests/fuzz/words.dict"
    sed -n 's/^[A-Z]*(\(ll[A-Za-z0-9]*\),.*/"\1("/p' "$source"/runtime/builtins/*/table.def
    sed -n 's/^EVENT([A-Z_]*, \([a-z_]*\),.*/"\1("/p' "$source/runtime/lsl/events.def"
} >words.dict

exec "../../fuzzer-$name" corpus -dict=words.dict -max_total_time="$4" -max_len="$longest" \
    -entropic=0 -timeout=25 -rss_limit_mb=2048 -verbosity=0 -print_funcs=0 \
    -print_final_stats=1 </dev/null
