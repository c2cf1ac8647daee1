"""The parts that need no cluster."""
import io
import os
import unittest
from contextlib import redirect_stderr
from pathlib import Path
from unittest.mock import patch

from desk import CONFIG, PROGRAM, Desk
from PIL import Image
from sweeping import errands, recipes
from sweeping.console import SweepError
from sweeping.contact_sheet import without_legend
from sweeping.options import parse_options
from sweeping.scoring import Goal, Measures, measure


class Scoring(unittest.TestCase):
    world = Measures(hexes=200, land_hexes=100, biomes={"Forest": 50, "hills": 30, "moor": 20},
                     unmet_minimums=2, warnings=[])

    def test_water_sameness_and_unmet_minimums_each_cost_points(self):
        self.assertAlmostEqual(Goal().score(self.world), 100 - 50 - 38 - 2)

    def test_weights_scale_each_cost(self):
        self.assertAlmostEqual(Goal(0.4, weights={"mix": 0, "minimums": 5}).score(self.world), 100 - 10 - 10)

    def test_the_mix_loses_the_share_of_land_that_would_have_to_change(self):
        for wanted, mix in [({"forest": 0.5}, 1), ({"forest": 0.3}, 0.8), ({"forest": 0.4, "hills": 0.4}, 0.9),
                            ({"desert": 1}, 0)]:
            self.assertAlmostEqual(Goal(biome_shares=wanted).mix(self.world), mix)

    def test_without_biomes_the_terrain_gives_the_land(self):
        world = measure({"hexes": 10, "warnings": [], "stages": [{"figures": {"land_hexes": 4.0}}]})
        self.assertEqual((world.land_share, Goal().mix(world)), (0.4, 0))


class Usage(unittest.TestCase):
    def test_seeds_are_listed_once_each(self):
        self.assertEqual(parse_options(["a", "--seeds", "7, 2-4,3"]).seeds, [7, 2, 3, 4])

    def test_bad_values_are_refused_with_a_remedy(self):
        for remedy, *arguments in [("rising range", "--seeds=9-1"), ("rising range", "--seeds=1,,2"),
                                   ("at most 100,000", "--seeds=0-9223372036854775807"), ("45%", "--land=45"),
                                   ("45%", "--land=nan"), ("forest=30%", "--biome=forest"),
                                   ("120%", "--biome=a=60%", "--biome=b=0.6"), ("mix=2", "--weight=luck=1"),
                                   ("from 1 to", "--jobs=0"), ("nothing to compare",)]:
            with self.subTest(arguments), redirect_stderr(io.StringIO()) as said:
                with self.assertRaises(SystemExit) as ending:
                    parse_options(["a", *arguments])
                self.assertEqual(ending.exception.code, 2)
                self.assertIn(remedy, said.getvalue().splitlines()[-1])


class Parcels(Desk):
    def recipe(self):
        return recipes.read_recipe(PROGRAM, Path("vale/world.yaml"))

    def assert_legend_is_read_in_place(self, parcel):
        self.assertIn("forest", measure(errands.try_seed(parcel, 1)).biomes)
        self.write("tables/legend.csv", "code,name\n")
        with self.assertRaisesRegex(OSError, "legend.csv is missing on .* or is not as it was"):
            errands.try_seed(parcel, 1)

    def test_a_large_file_is_read_in_place_and_must_not_change(self):
        with patch.object(recipes, "LARGEST_CARRIED_BYTES", len(CONFIG)):
            self.assert_legend_is_read_in_place(self.recipe().parcel)

    def test_a_file_named_by_an_absolute_path_is_read_in_place_and_must_not_change(self):
        self.write("vale/world.yaml", CONFIG.replace("..", str(self.root)))
        self.assert_legend_is_read_in_place(self.recipe().parcel)

    def test_the_digest_follows_the_files_of_a_named_folder_and_no_others(self):
        self.write("vale/world.yaml", CONFIG + "text: {tables: [prompts]}\n")
        self.write("vale/prompts/a.txt", ">>a\none\n")
        before = self.recipe().digest
        self.write("vale/diary.txt", "Rain.")
        self.write("vale/prompts/a.txt~", "A backup.")
        self.assertEqual(self.recipe().digest, before)
        self.write("vale/prompts/b.txt", ">>b\ntwo\n")
        self.assertNotEqual(self.recipe().digest, before)

    def test_a_file_whose_name_is_not_utf8_is_refused_and_not_left_out(self):
        self.write("vale/world.yaml", CONFIG + "text: {tables: [prompts]}\n")
        self.write(os.fsdecode(b"vale/prompts/for\xeat.txt"), ">>a\none\n")
        with self.assertRaisesRegex(SweepError, "not UTF-8"):
            self.recipe()

    def test_a_worker_needs_the_same_version_at_the_same_path_or_on_its_own(self):
        parcel = self.recipe().parcel | {"program": str(self.root / "absent")}
        with patch.dict(os.environ, PATH=str(self.root)):
            with self.assertRaisesRegex(OSError, "has no hexstock"):
                errands.find_program(parcel)
            Path("hexstock").symlink_to(PROGRAM)
            self.assertEqual(errands.find_program(parcel), str(self.root / "hexstock"))
            with self.assertRaisesRegex(OSError, "the sweep has hexstock 0.0"):
                errands.find_program(parcel | {"version": "hexstock 0.0"})


class ContactSheet(unittest.TestCase):
    def test_a_tile_shows_the_map_without_its_margin_and_legend(self):
        poster = Image.new("RGB", (100, 100), "white")
        poster.paste("blue", (10, 10, 70, 60))
        poster.paste("black", (5, 70, 95, 90))
        self.assertEqual(without_legend(poster).getcolors(), [(60 * 50, (0, 0, 255))])
