"""A headless QGIS with the hexes of a GeoPackage open, which obeys one command a line."""
import os
import sys

os.environ["QT_QPA_PLATFORM"] = "offscreen"
from qgis.core import QgsApplication, QgsFeatureRequest, QgsGeometry, QgsVectorLayer  # noqa: E402

application = QgsApplication([], False)
application.initQgis()
hexes = QgsVectorLayer(f"{sys.argv[1]}|layername=hexes", "hexes", "ogr")


def hex_at(label):
    return next(iter(list(hexes.getFeatures(f"label = '{label}'"))))


def read(label, column):
    hexes.reload()
    return hex_at(label)[column]


def write(label, column, value):
    hexes.startEditing()
    return hexes.changeAttributeValue(hex_at(label).id(), hexes.fields().indexOf(column), value)


def move(label):
    hexes.startEditing()
    outline = QgsGeometry(hex_at(label).geometry())
    outline.translate(1e6, 1e6)
    return hexes.changeGeometry(hex_at(label).id(), outline)


def under(label):
    """The hexes that the spatial index finds at the centre of one."""
    spot = hex_at(label).geometry().centroid().buffer(1, 1).boundingBox()
    return " ".join(found["label"] for found in hexes.getFeatures(QgsFeatureRequest(spot)))


def save():
    return not hexes.isEditable() or hexes.commitChanges()


def attempt():
    """QGIS may find the file locked, and must then keep the edit for the next save."""
    return "safe" if hexes.commitChanges() or hexes.isModified() else "lost"


COMMANDS = {"read": read, "write": write, "move": move, "under": under, "save": save, "attempt": attempt}
for line in sys.stdin:
    name, *arguments = line.split()
    if name == "quit":
        break
    print(f"{name}: {COMMANDS[name](*arguments)};", flush=True)
# The layer must close before QGIS does.
COMMANDS = hexes = None
application.exitQgis()
