# The world that Hexstock 0.1.0 wrote and played_world.py edited. Never change this folder.
seed: 7
grid: {columns: 18, rows: 14, hex_size: 6 mi}
terrain: {method: continent, land: 70%}
biomes: {}
regions: {count: 3}
rivers: {}
landforms: {}
slots:
  landmark: {Lair: 25%, Settlement: 8%, Weird: 15%}
  hidden: {Lair: 10%}
modules: {count: 2}
dungeons: {count: 4, rooms: {average: 6}}
hexfill: {table: hexfill.csv}
settlements: {}
roads: {}
text: {tables: [prompts.txt]}
encounters: {die: d20}
rumours: {}
