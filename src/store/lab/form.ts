import { type StoreApi, type UseBoundStore, useStore } from 'zustand';
import type { BasePack } from '../../saves/packs/values';
import { whenPlayable } from '../packs/choosing';
import { type PackStore, type StoredPack, usePack } from '../packs/packStore';
import type { Named, Stored } from '../rosters/shelf';
import { gamesTyped, type Lab } from './lab';
import { latestOf } from './packs';
import type { SetupOf } from './setup';

/** What the form asks for in any game, with its packs and rosters as they now stand in the workshop and on the bench. */
export interface Asked<P, Bot, Entrant> {
  pack: P;
  against?: P;
  rosters: [Entrant | null, Entrant | null];
  bots: [{ name: Bot }, { name: Bot }];
  games: number;
  seed: string;
}

type Request<P> = { kind: string; pack: P };

export interface FormParts<P extends BasePack, Mode extends string, Bot, Entrant, Roster, Setup, Batch, R> {
  useSetup: UseBoundStore<StoreApi<Setup & SetupOf<P, Mode, Bot, Entrant>>>;
  packStore: PackStore<P>;
  useRosters: () => { rosters: Stored<Roster>[] };
  /** What a roster on the bench fields. With null, the form keeps it as it was when it was chosen. */
  entered: (roster: Roster, pack: P) => Entrant | null;
  lab: Pick<Lab<Batch, unknown, unknown>, 'run' | 'faults'>;
  usualGames: Record<Mode, string>;
  batchOf: (setup: Setup, asked: Asked<P, Bot, Entrant>) => Batch;
  /** How the form differs from its usual one, for another screen's request. */
  setupFor: (request: R) => Partial<Setup>;
}

/** A form as it stands, and what can be done with it. */
export interface FormState<P extends BasePack, Mode, Bot, Batch> {
  setup: Omit<SetupOf<P, Mode, Bot>, 'rosters'>;
  batch: Batch;
  faults: string[];
  packStore: PackStore<P>;
  set: (change: Partial<Omit<SetupOf<P, Mode, Bot>, 'rosters'>>) => void;
  /** The number of games follows the mode, unless another has been typed. */
  chooseMode: (mode: Mode) => void;
  run: () => void;
  /** Asks about the barred pack, and runs the form only if the standard rules are accepted. */
  askThenRun: () => void;
}

export interface LabFormOf<P extends BasePack, Mode, Bot, Batch, R> {
  useForm: () => FormState<P, Mode, Bot, Batch>;
  /** Fills in the form for another screen, and runs it. */
  takeRequest: (request: R) => void;
}

export function createLabForm<
  P extends BasePack,
  Mode extends string,
  Bot,
  Entrant extends Named,
  Roster extends Named,
  Setup,
  Batch,
  R extends Request<P>,
>(parts: FormParts<P, Mode, Bot, Entrant, Roster, Setup, Batch, R>): LabFormOf<P, Mode, Bot, Batch, R> {
  const { useSetup, packStore, useRosters, entered, lab, usualGames, batchOf, setupFor } = parts;
  const set: FormState<P, Mode, Bot, Batch>['set'] = (change) => useSetup.setState((was) => ({ ...was, ...change }));

  function batchNow(chosen: P, stored: readonly StoredPack<P>[], benched: readonly Stored<Roster>[]): Batch {
    const setup = useSetup.getState();
    const { kind, rosters, bots, games, seed } = setup;
    const pack = latestOf<P>(stored, setup.pack ?? chosen);
    const latest = (entrant: Entrant | null): Entrant | null => {
      const now = benched.find(({ roster }) => roster.name === entrant?.name);
      return (now && entered(now.roster, pack)) ?? entrant;
    };
    return batchOf(setup, {
      ...(kind === 'packs' ? { pack: latestOf<P>(stored, setup.before), against: pack } : { pack }),
      rosters: kind === 'balance' ? [null, null] : [latest(rosters[0]), latest(rosters[1])],
      bots: [{ name: bots[0] }, { name: bots[1] }],
      games: gamesTyped(games),
      seed,
    });
  }

  return {
    useForm() {
      const setup = useSetup();
      const { rosters } = useRosters();
      const batch = batchNow(usePack(packStore), useStore(packStore.shelf).packs, rosters);
      const isUsual = setup.games === usualGames[setup.mode];
      return {
        ...{ setup, batch, packStore, set },
        faults: lab.faults(batch),
        chooseMode: (mode) => set({ mode, games: isUsual ? usualGames[mode] : setup.games }),
        run: () => lab.run(batch),
        askThenRun: () =>
          whenPlayable(packStore, (pack) => lab.run(batchNow(pack, packStore.shelf.getState().packs, rosters))),
      };
    },
    takeRequest(request) {
      const { kind, pack } = request;
      useSetup.setState({ ...useSetup.getInitialState(), pack, ...setupFor(request) });
      lab.run(batchNow(pack, [], []), kind === 'map' ? 'Board' : undefined);
    },
  };
}

/** Of the maps that a batch could play, those that the form has not put aside. */
export const mapsChosen = ({ maps }: Pick<SetupOf, 'maps'>, usual: string[]): string[] =>
  usual.filter((id) => maps?.includes(id) ?? true);
