"""A sweep from start to end. Each step skips what the folder already holds."""
import difflib
import shlex

from . import errands
from .cluster import Cluster
from .console import SweepError, counted, say, show_progress
from .contact_sheet import Tile, draw_contact_sheet, hex_pixels_for
from .folder import Folder, drafting, open_folder
from .options import Options
from .ranking import Ranked, rank, write_table
from .recipes import Candidate, Recipe, choose_program, find_configs, read_recipe
from .scoring import Goal, folded, measure

Failures = dict[Candidate, str]


def require_known_biomes(goal: Goal, recipes: list[Recipe]) -> None:
    known = sorted({folded(name) for recipe in recipes for name in recipe.biomes})
    for name in sorted(set(goal.biome_shares) - set(known)):
        near = difflib.get_close_matches(name, known, 1)
        hint = f'Did you mean "{near[0]}"?' if near else f"The legend has: {', '.join(known) or 'none'}."
        raise SweepError(f'--biome names "{name}", which is no land biome. {hint}')


def score_worlds(worlds: list[Candidate], folder: Folder, cluster: Cluster) -> Failures:
    unscored = [world for world in worlds if folder.measures_of(world) is None]
    if len(unscored) < len(worlds):
        say(f"Resuming: {len(worlds) - len(unscored):,} of {counted(len(worlds), 'world')} scored already.")
    else:
        say(f"Scoring {counted(len(worlds), 'world')}.")
    failures = {}
    for done, (world, summary, error) in enumerate(cluster.run(errands.try_seed, dict.fromkeys(unscored, ())), 1):
        if error:
            failures[world] = error
        else:
            folder.record(world, measure(summary))
        show_progress("Scored", done, len(unscored))
    return {world: failures[world] for world in unscored if world in failures}


def draw_maps(best: list[Ranked], folder: Folder, cluster: Cluster) -> Failures:
    undrawn = {entry.world: (hex_pixels_for(entry.measures.hexes),)
               for entry in best if not folder.map_of(entry.world).exists()}
    failures = {}
    for done, (world, picture, error) in enumerate(cluster.run(errands.draw_map, undrawn), 1):
        if error:
            failures[world] = error
        else:
            with drafting(folder.map_of(world)) as draft:
                draft.write_bytes(picture)
        show_progress("Drew", done, len(undrawn))
    return failures


def write_worlds(best: list[Ranked], folder: Folder) -> Failures:
    failures = {}
    for entry in best:
        world, path = entry.world, folder.geopackage_of(entry.world)
        if path.exists():
            say(f"Left {path} as it is.")
            continue
        try:
            with drafting(path) as draft:
                summary = errands.write_world(world.recipe.parcel, world.seed, draft)
        except ValueError as error:
            failures[world] = str(error)
            continue
        say(f"Wrote {path}.")
        if measure(summary) != entry.measures:
            say(f"warning: {path} is not the world that was scored. A worker has another build of hexstock. "
                "Install the same everywhere, and sweep into a new folder.")
    return failures


def write_contact_sheet(best: list[Ranked], folder: Folder) -> None:
    tiles = [Tile(folder.map_of(entry.world), f"{entry.rank}. {entry.world}", entry.verdict)
             for entry in best if folder.map_of(entry.world).exists()]
    if tiles:
        with drafting(folder.contact_sheet) as draft:
            draw_contact_sheet(tiles).save(draft)
    else:
        folder.contact_sheet.unlink(missing_ok=True)


def print_results(best: list[Ranked], folder: Folder) -> None:
    for entry in best:
        print(f"{entry.rank}. {entry.world}  {entry.verdict}")
    print("See", " and ".join(str(path) for path in (folder.table, folder.contact_sheet) if path.exists()))
    if best and (path := folder.geopackage_of(best[0].world)).exists():
        world = best[0].world
        command = ["hexstock", "run", str(world.recipe.config), "--seed", str(world.seed), "--output", str(path)]
        print("To go on with the best:", shlex.join(command))


def sweep(options: Options) -> None:
    program = choose_program(options.program)
    recipes = [read_recipe(program, config) for config in find_configs(options.configs)]
    require_known_biomes(options.goal, recipes)
    worlds = [Candidate(recipe, seed) for recipe in recipes for seed in options.seeds or [recipe.own_seed]]
    with open_folder(options.folder) as folder:
        for recipe in filter(folder.has_changed, recipes):
            say(f"{recipe.config}, one of its files or hexstock has changed, so its worlds are scored anew.")
        with Cluster(options.scheduler, options.jobs) as cluster:
            failures = score_worlds(worlds, folder, cluster)
            ranking = rank({world: found for world in worlds if (found := folder.measures_of(world))}, options.goal)
            write_table(ranking, failures, folder)  # To read while the maps are drawn.
            failures |= draw_maps(ranking[:options.maps], folder, cluster)
        failures |= write_worlds(ranking[:options.keep], folder)
        write_table(ranking, failures, folder)
        write_contact_sheet(ranking[:options.maps], folder)
        print_results(ranking[:max(options.keep, 1)], folder)
    if failures:
        world, error = next(iter(failures.items()))
        raise SweepError(f"{counted(len(failures), 'world')} failed, as {folder.table} shows. "
                         f"The same command tries again. The first was {world}:\n{error}")
