"""Prints the seconds that another tool takes to find each hex's majority. It runs in that tool's own Python.

usage: majority.py qgis|exactextract GEOPACKAGE RASTER
"""
import os
import sys
import time
from importlib import import_module


def with_qgis(geopackage: str, raster: str) -> float:
    core, analysis = import_module("qgis.core"), import_module("qgis.analysis")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = core.QgsApplication([], False)
    application.initQgis()
    # In memory, so that QGIS is not charged for writing its answers to a file.
    hexes = core.QgsVectorLayer(f"{geopackage}|layername=hexes").materialize(core.QgsFeatureRequest())
    pixels = core.QgsRasterLayer(raster)
    started = time.perf_counter()
    statistics = analysis.QgsZonalStatistics(hexes, pixels, "", 1, analysis.QgsZonalStatistics.Majority)
    if statistics.calculateStatistics(None) != 0:
        sys.exit("QGIS found no majorities.")
    return time.perf_counter() - started


def with_exactextract(geopackage: str, raster: str) -> float:
    exactextract, gdal, ogr = (import_module(name) for name in ("exactextract", "osgeo.gdal", "osgeo.ogr"))
    source, pixels = ogr.Open(geopackage), gdal.Open(raster)
    started = time.perf_counter()
    exactextract.exact_extract(pixels, source.GetLayerByName("hexes"), "majority")
    return time.perf_counter() - started


if __name__ == "__main__":
    print({"qgis": with_qgis, "exactextract": with_exactextract}[sys.argv[1]](*sys.argv[2:]))
