"""Reads a world as any other program would."""
import hashlib
import sqlite3
from contextlib import closing


def query(file, sql, *values):
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(sql, values)]


def layers_of(file):
    """Every row of every layer, by the layer's name."""
    names = query(file, "SELECT table_name FROM gpkg_contents WHERE table_name != 'layer_styles'")
    return {name: query(file, f'SELECT * FROM "{name}" ORDER BY 1') for [name] in map(dict.values, names)}


def column_digests(file):
    """A digest of each column that holds anything. Neither the order of rows nor their feature ids count."""
    for layer, rows in sorted(layers_of(file).items()):
        key = "label" if layer == "hexes" else "row_key"
        rows.sort(key=lambda row: row[key])
        for column in sorted(rows[0].keys() - {"fid"}) if rows else []:
            cells = [row[column] for row in rows]
            if any(cell is not None for cell in cells):
                yield f"{layer}.{column}", hashlib.sha256(ascii(cells).encode()).hexdigest()[:12]
