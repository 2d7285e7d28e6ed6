import { tabStore } from '../tabStore';
import { openTool } from './tools';

/** What is typed in the form of a sweep or a tune. With no matchup, it is the game's first. */
export interface VaryForm {
  matchup: string | null;
  games: string;
  seed: string;
}

interface SweepForm extends VaryForm {
  setting: string | null;
  /** Null for the suggested values, and for the figures that move most. */
  values: string | null;
  figures: string[] | null;
}

/** The ends are null until they are typed, and the suggested ones stand. */
export interface RangeForm {
  setting: string;
  ends: [low: string, high: string] | null;
}

interface TuneForm extends VaryForm {
  ranges: RangeForm[];
  ignored: string[];
}

interface Forms<Form> {
  use: (system: string) => Form;
  set: (system: string, change: Partial<Form>) => void;
}

/** A form for each game. */
function formsOf<Form extends VaryForm>(name: string, blank: Form): Forms<Form> {
  const useForms = tabStore<Partial<Record<string, Form>>>(name, {});
  return {
    use: function useForm(system) {
      return useForms((forms) => forms[system]) ?? blank;
    },
    set: (system, change) => useForms.setState((forms) => ({ [system]: { ...blank, ...forms[system], ...change } })),
  };
}

const USUAL = { matchup: null, seed: '1' };

export const { use: useSweepForm, set: setSweepForm } = formsOf<SweepForm>('sweepForm', {
  ...{ ...USUAL, games: '400' },
  ...{ setting: null, values: null, figures: null },
});

export const { use: useTuneForm, set: setTuneForm } = formsOf<TuneForm>('tuneForm', {
  ...{ ...USUAL, games: '6000' },
  ...{ ranges: [], ignored: [] },
});

/** Goes to the Lab's Sweep, with a setting of the chosen pack in its form. */
export function openSweep(system: string, setting: string): void {
  setSweepForm(system, { setting, values: null });
  openTool('Sweep');
}
