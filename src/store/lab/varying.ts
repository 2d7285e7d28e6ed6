import { useMemo } from 'react';
import { numeral } from '../../saves/words';
import { commonFaults } from '../../sim/batch';
import { type Setting, settingsIn } from '../../sim/studies/settings/settings';
import { suggestedRange, suggestedValues } from '../../sim/studies/settings/suggest';
import { batchWith, matchupOf, type Tunable, type Varying } from '../../sim/studies/settings/tunable';
import { isFault } from '../../sim/studies/settings/values';
import type { SweepQuestion } from '../../sim/studies/sweep/findings';
import { sweepQuestion } from '../../sim/studies/sweep/sweep';
import { freedomOf, tuneFault, type TuneQuestion } from '../../sim/studies/tune/question';
import { usePack } from '../packs/packStore';
import { gamesTyped } from './lab';
import { type LabParts, systemOf } from './labParts';
import { MOST_LAB_GAMES } from './runStore';
import { useSweepForm, useTuneForm, type VaryForm } from './varyForms';

/** What a form of either tool asks, as far as it can be read. */
export interface Asking {
  asked: Varying;
  /** The pack's own, and then the form's. */
  faults: string[];
}

const typed = (value: unknown): string => (typeof value === 'number' ? numeral(value) : String(value));

const settingIn = ({ format }: Tunable, { pack }: Varying, id: string | null): Setting | undefined =>
  settingsIn(format, pack).find((setting) => setting.id === id);

/** `base` stays the same while the games and the seed are typed, and is null if the chosen pack cannot be played. */
function useAsking({ tunable, packStore }: LabParts, form: VaryForm): Asking & { base: Varying | null } {
  const [pack, { id: matchup }] = [usePack(packStore), matchupOf(tunable, form.matchup)];
  const [base, barred] = useMemo(() => {
    const any = { pack, matchup, games: 2, seed: 'any' };
    return [any, tunable.duels.batchFaults(batchWith(tunable, any))] as const;
  }, [tunable, pack, matchup]);
  const asked = { ...base, games: gamesTyped(form.games), seed: form.seed };
  const isCounted = asked.games >= 2 && asked.games <= MOST_LAB_GAMES;
  const faults = isCounted
    ? commonFaults(batchWith(tunable, asked))
    : [`Play 2 to ${MOST_LAB_GAMES.toLocaleString('en-GB')} games.`];
  return { asked, base: barred.length === 0 ? base : null, faults: [...barred, ...faults] };
}

interface SweepAsking extends Asking {
  setting: Setting | undefined;
  /** As typed, or as suggested. */
  values: string;
  question: SweepQuestion | null;
}

export function useSweepAsking(parts: LabParts): SweepAsking {
  const [{ tunable }, form] = [parts, useSweepForm(systemOf(parts))];
  const { asked, base, faults } = useAsking(parts, form);
  const setting = settingIn(tunable, asked, form.setting);
  const [values, read] = useMemo(() => {
    if (!base || !setting) return [form.values ?? '', null];
    const text = form.values ?? suggestedValues(tunable, base, setting).map(typed).join(', ');
    return [text, sweepQuestion(tunable, base, setting, text)];
  }, [tunable, base, setting, form.values]);
  if (read && isFault(read)) return { asked, setting, values, faults: [...faults, read.fault], question: null };
  return { asked, setting, values, faults, question: read && faults.length === 0 ? { ...read, ...asked } : null };
}

interface TuneAsking extends Asking {
  /** Without any that the pack no longer has. */
  ranges: { setting: Setting; low: string; high: string; isWrong: boolean }[];
  question: TuneQuestion | null;
}

export function useTuneAsking(parts: LabParts): TuneAsking {
  const [{ tunable }, form] = [parts, useTuneForm(systemOf(parts))];
  const { asked, base, faults } = useAsking(parts, form);
  const { pack } = asked;
  const ranges = useMemo(
    () =>
      form.ranges.flatMap(({ setting: id, ends }) => {
        const setting = settingsIn(tunable.format, pack).find((each) => each.id === id);
        if (!setting) return [];
        const [low = '', high = ''] = ends ?? (base ? suggestedRange(tunable, base, setting).map(typed) : []);
        const read = base && freedomOf(tunable, base, { setting, low, high });
        return { setting, low, high, read, isWrong: read !== null && isFault(read) };
      }),
    [tunable, pack, base, form.ranges],
  );
  const vary = ranges.flatMap(({ read }) => (read && !isFault(read) ? read : []));
  const question = { ...asked, vary, ignored: form.ignored };
  const all = [...faults, ...ranges.flatMap(({ read }) => (read && isFault(read) ? read.fault : []))];
  const fault = all.length === 0 && vary.length > 0 && tuneFault(tunable, question);
  if (fault) all.push(fault);
  return { asked, ranges, faults: all, question: all.length === 0 && vary.length > 0 ? question : null };
}
