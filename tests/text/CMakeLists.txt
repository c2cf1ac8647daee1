hexstock_tests(text stage_moods stage_rumours stage_text)
