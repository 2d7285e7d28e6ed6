import { shapeAt } from '../../../saves/packs/shapes';
import { unsoundness } from './checks';
import { magnitudeOf, type Setting, type SettingValue } from './settings';
import type { Tunable, Varying } from './tunable';
import { choicesOf, stepsOf } from './values';

/** A number may go this share of itself either way, and at least `LEAST_REACH`. */
const [REACH, LEAST_REACH] = [0.4, 2];
const STEPS_EACH_WAY = 2;

/** The ends of a range around a number or some dice, cut short where the pack would be unsound. */
export function suggestedRange(game: Tunable, asked: Varying, setting: Setting): [SettingValue, SettingValue] {
  const shape = shapeAt(game.format.schema, asked.pack, setting.path);
  const value = setting.value ?? (shape.kind === 'number' ? Math.max(1, shape.least) : '1d6');
  const { at, valueAt } = stepsOf(value);
  const endToward = (sign: number): SettingValue => {
    const isSound = (steps: number): boolean => {
      const tried = valueAt(at + sign * steps);
      return (
        (setting.kind !== 'dice' || magnitudeOf(tried) > 0) && !unsoundness(game, asked, [{ setting, value: tried }])
      );
    };
    let [sound, unsound] = [0, Math.max(LEAST_REACH, Math.round(REACH * Math.abs(magnitudeOf(value)))) + 1];
    for (let steps = unsound - 1; steps > sound; steps = Math.floor((sound + unsound) / 2)) {
      if (isSound(steps)) sound = steps;
      else unsound = steps;
    }
    return valueAt(at + sign * sound);
  };
  return [endToward(-1), endToward(1)];
}

/** A few values that are worth a sweep, with today's among them. */
export function suggestedValues(game: Tunable, asked: Varying, setting: Setting): SettingValue[] {
  if (setting.kind === 'choice') {
    const choices = choicesOf({ format: game.format, pack: asked.pack, setting });
    return choices.filter((value) => !unsoundness(game, asked, [{ setting, value }]));
  }
  const [low, high] = suggestedRange(game, asked, setting);
  const { at, valueAt } = stepsOf(setting.value ?? low);
  const places = [low, high].flatMap((end) =>
    Array.from({ length: STEPS_EACH_WAY + 1 }, (_, step) =>
      Math.round(at + ((stepsOf(end).at - at) * step) / STEPS_EACH_WAY),
    ),
  );
  return [...new Set(places)].sort((a, b) => a - b).map(valueAt);
}
