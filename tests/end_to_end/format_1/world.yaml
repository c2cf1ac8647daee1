seed: 4
grid: {columns: 12, rows: 10}
terrain: {method: ground_rules, parent_size: 36 mi}
biomes: {}
regions: {count: 2}
rivers: {}
landforms: {}
slots: {landmark: {Lair: 25%, Settlement: 5%}}
modules: {layout: scatter}
hexfill: {table: hexfill.csv}
dungeons: {count: 2, rooms: {average: 4}}
settlements: {}
roads: {}
encounters: {die: d6}
rumours: {}
