"""Builds the world of a folder and plays in it: hand edits of each kind, rerolls and locks.

usage: PYTHONPATH=../support /usr/bin/python3 played_world.py format-N
"""
import subprocess
import sys
from pathlib import Path

from osgeo import gdal

from layers import query
from program import HEXSTOCK

EDITS = """
UPDATE regions SET name = 'The Marches' WHERE fid = 1
UPDATE hexes SET hexfill_text = 'Björn’s mill, burnt by the party.' WHERE label = '{0}'
UPDATE hexes SET hexfill_entry = 'stones', notes = 'Moved here in play.' WHERE label = '{1}'
UPDATE hexes SET hexfill = NULL, hexfill_entry = NULL, hexfill_text = NULL WHERE label = '{2}'
DELETE FROM hexes WHERE label = '{3}'
ALTER TABLE hexes ADD COLUMN visits INTEGER
UPDATE hexes SET visits = 3 WHERE label = '{0}'
UPDATE dungeons SET name = 'The Cistern' WHERE fid = 1
UPDATE dungeon_rooms SET text = 'Cleared.' WHERE fid = 1
UPDATE settlements SET name = 'Homeward' WHERE fid = 1
UPDATE encounters SET text = 'The tax collector' WHERE fid = 1
UPDATE settlements SET geom = (SELECT geom FROM dungeons WHERE fid = 2) WHERE fid = 2
UPDATE rivers SET name = 'Millrace' WHERE fid = 1
UPDATE landforms SET name = 'The Far Blue' WHERE fid = 1
UPDATE modules SET name = 'Four Farms' WHERE fid = 1
UPDATE roads SET name = 'Toll Way' WHERE fid = 1
UPDATE crossings SET name = 'Troll Ford' WHERE fid = 1
UPDATE dungeon_links SET kind = 'rope' WHERE fid = 1
DELETE FROM rumours WHERE fid = 1
INSERT INTO rumours (region, text, is_true) VALUES ('The Marches', 'The miller lives.', 1)
CREATE TABLE journal (fid INTEGER PRIMARY KEY, entry TEXT)
INSERT INTO journal (entry) VALUES ('Set out from Homeward.')
"""


def play(folder):
    def hexstock(command, *flags):
        subprocess.run([HEXSTOCK, command, folder, *flags], check=True)

    file = folder / "world.gpkg"
    hexstock("run")
    [canon] = query(file, "SELECT name FROM regions ORDER BY fid DESC LIMIT 1")
    lairs = query(file, "SELECT label FROM hexes WHERE hexfill_entry IN ('den', 'nest') AND region != ?", canon["name"])
    labels = [lair["label"] for lair in lairs]

    gdal.UseExceptions()
    dataset = gdal.OpenEx(str(file), gdal.OF_VECTOR | gdal.OF_UPDATE)
    for edit in EDITS.format(*labels).strip().splitlines():
        dataset.ExecuteSQL(edit)
    del dataset

    hexstock("run")
    hexstock("reroll", "--hex", *labels[4:7])
    hexstock("reroll", "--hex", labels[4])
    hexstock("lock", "--hex", labels[7])
    hexstock("lock", "--region", canon["name"])
    (folder / "world.qgs").unlink()


if __name__ == "__main__":
    play(Path(sys.argv[1]))
