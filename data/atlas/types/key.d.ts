// What the files of the key hold. atlas_key.cpp writes them.

/** A text, then its links and emphases in order. An address is a hex's label, "page=id" or empty. */
type Prose = [text: string, ...phrases: [phrase: string, address: string, emphasis?: string][]];
type Fact = [label: string, value: Prose, needsLabel: number];
type Passage = [title: string, text: Prose];

interface Described {
  facts?: Fact[];
  passages?: Passage[];
}

interface Result extends Described {
  text: Prose;
}

interface Row extends Result {
  rolls: string;
  least: number;
  most: number;
}

interface Table {
  title: string;
  button: string;
  die?: number;
  rows: Row[];
}

interface Room extends Described {
  number: number;
  title: string;
  text: Prose;
  exits: string;
}

interface Level {
  level: number;
  plan: string;
  rooms: Room[];
}

interface Resident extends Described {
  name: string;
  id?: string;
}

interface Site extends Described {
  kind: string;
  title: string;
  icon: string;
  text: Prose;
  isHidden?: boolean;
  /** Its title is only the first words of what a traveller sees. */
  isNameless?: boolean;
  residents?: {title: string; pages: Resident[]}[];
  levels?: Level[];
}

interface Hex extends Described {
  label: string;
  ground: string;
  notes?: Prose;
  sites?: Site[];
  mentions?: string[];
}

type Share = [meeting: number, weight: number];

interface LocalOdds {
  meetings: Result[];
  wanderers: Share[][];
  /** In the order of the chapter's hexes. */
  hexes: [wanderers: number, lairs: Share[]][];
}

interface ChapterKey extends Described {
  tables: Table[];
  local?: LocalOdds;
  hexes: Hex[];
}

interface Page extends Described {
  id: string;
  name: string;
  tables: Table[];
  hex?: string;
}
