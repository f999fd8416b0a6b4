#!/usr/bin/env bash
# make.sh build|serve FOLDER: writes the site to that folder, or serves it from there on loopback.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../../packaging/common.sh"
need npm
export PLAYGROUND_DIR=$2
cd "$root/clients"

if [ "$1" = build ]; then
    [ -d node_modules/vite ] || npm ci --silent
    npm run --silent --workspace engine build
fi
npm run --silent --workspace playground "$1"
