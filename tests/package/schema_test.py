"""The config's JSON Schema, against the program's own reading of a config."""
import json

import jsonschema
import yaml

from program import HEXSTOCK, SOURCE, InTempFolder

SECTIONS = ["grid", "terrain", "biomes", "slots", "peoples", "dungeons", "hexfill", "encounters"]
GOOD = [
    "grid:",
    "grid: {hex_size: 10km, orientation: Pointy, radius: 2}",
    "grid: {hex_size: 1.5 Parasangs, radius: 2.0, columns: }",
    "grid: {hex_size: 5e3 meters}",
    "terrain: {method: Ground Rules, sort_variants: 'yes', preset: {hex: 1, terrain: ocean}}",
    "terrain: {method: transitions, sort_variants: 0, preset: }",
    "slots: {landmark: {Lair: 12%, Weird: 1 in 6, Ruin: 1-in-20, Temple: 0.05, Flavor: 2.5 %}, hidden: }",
    "slots: {exclude_biomes: 3}",
    "slots: {exclude_biomes: [3, desert]}",
    "dungeons: {rooms: }",
    "peoples: {tithing_die: 1D8, service_die: 20}",
    "encounters: {die: d%}",
]
BAD = [
    "gird: {}",
    "seed: many",
    "seed:",
    "grid: {hex_size: 6}",
    "grid: {hex_size: 6 leagues}",
    "grid: {orientation: round}",
    "grid: {radius: -1}",
    "grid: {radius: 2.5}",
    "grid: {colums: 3}",
    "grid: {extent: [0, 0, far, 9]}",
    "terrain: {sort_variants: maybe}",
    "terrain: {preset: [{hex: 1}]}",
    "terrain: {preset: {terrain: ocean}}",
    "slots: {landmark: {Lair: 12}}",
    "slots: {landmark: [Lair]}",
    "encounters: {die: 2d6}",
    "roads: true",
    "rumours: {least: 1001}",
]


def config_with(line):
    """The line, after the sections that come before its own."""
    key = line.split(":")[0]
    before = SECTIONS[:SECTIONS.index(key)] if key in SECTIONS else ["grid"]
    return "".join(f"{section}:\n" for section in before) + line


def keys_with_defaults(schema, path=""):
    for key, member in schema.get("properties", {}).items():
        if "default" in member:
            yield path + key, member
        yield from keys_with_defaults(member, f"{path}{key}.")


class Schema(InTempFolder):
    def setUp(self):
        super().setUp()
        self.schema = json.loads(self.describe("schema"))

    def faults(self, config):
        return [error.message for error in jsonschema.Draft7Validator(self.schema).iter_errors(yaml.safe_load(config))]

    def test_it_is_a_valid_schema_whose_defaults_are_valid_values(self):
        jsonschema.Draft7Validator.check_schema(self.schema)
        keys = dict(keys_with_defaults(self.schema))
        self.assertEqual(keys["encounters.die"]["default"], "d100")
        for path, key in keys.items():
            self.assertTrue(jsonschema.Draft7Validator(key).is_valid(key["default"]), path)

    def test_init_points_each_template_to_a_schema_that_accepts_it(self):
        names = [template.stem for template in SOURCE.glob("configs/*.yaml")]
        self.assertIn("continent", names)
        for name in names:
            self.call(HEXSTOCK, "init", name, "--template", name)
            config = (self.folder / name / "world.yaml").read_text("utf-8")
            pointer = config.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
            self.assertEqual(json.loads((self.folder / name / pointer).read_text("utf-8")), self.schema)
            self.assertEqual(self.faults(config), [], name)

    def test_it_needs_a_grid(self):
        self.assertEqual(self.faults("seed: 1"), ["'grid' is a required property"])

    def test_it_accepts_and_refuses_what_the_program_does(self):
        for line in GOOD + BAD:
            with self.subTest(line):
                config = config_with(line)
                (self.folder / "world.yaml").write_text(config)
                check = self.attempt(HEXSTOCK, "check", "world.yaml")
                self.assertEqual(check.returncode, int(line in BAD), check.stderr)
                self.assertEqual(bool(self.faults(config)), line in BAD, self.faults(config))
