#!/bin/bash
# Builds Hexstock and generates the continent.
# usage: demo.sh [FOLDER]   by default, demo/ in the checkout
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=${1:-$root/demo}

"$root/scripts/build.sh"
[[ -e $folder/world.yaml ]] || "$root/build/hexstock" init "$folder" >/dev/null
"$root/build/hexstock" run "$folder/world.yaml"
"$root/build/hexstock" export "$folder/world.yaml" --format atlas --to "$folder/atlas"

cat <<EOF

Open $folder/world.qgs in QGIS, or $folder/atlas/index.html in a browser.
Then edit $folder/tables/hexfill.csv and run:
  $root/build/hexstock run $folder/world.yaml
EOF
