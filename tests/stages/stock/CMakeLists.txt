hexstock_tests(stage_entries stage_slots stage_dungeons stage_hexfill stage_encounters config io_tables GDAL::GDAL)
