import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { capitalise } from '../../../engine/core/text';
import { listed } from '../../../saves/words';
import { untriedIn } from '../../../sim/studies/settings/checks';
import { type Setting, settingsIn, valueName } from '../../../sim/studies/settings/settings';
import type { Tunable, Varying } from '../../../sim/studies/settings/tunable';
import { type Pickable, Picker } from './Picker';

interface SettingPickerProps extends Omit<ComponentProps<typeof Picker>, 'options' | 'placeholder'> {
  game: Tunable;
  asked: Varying;
  /** Why a setting is not to be offered. */
  barred?: (setting: Setting) => string | undefined;
}

/** Those that the games can show come first, and among them numbers before choices. */
function optionsOf(game: Tunable, asked: Pick<Varying, 'pack' | 'matchup'>, settings: readonly Setting[]): Pickable[] {
  const [{ pack }, isUntried] = [asked, untriedIn(game, asked)];
  const rank = (setting: Setting): number =>
    2 * Number(isUntried(setting)) + Number(setting.kind === 'choice' || setting.value === null);
  return settings
    .toSorted((a, b) => rank(a) - rank(b))
    .map((setting) => {
      const { id, name, item, value } = setting;
      const carriers = (item && game.carriers?.(pack, item.list, item.id)) ?? [];
      const where = isUntried(setting) ? 'not in these games' : carriers.length > 0 && `in ${listed(carriers)}`;
      const about = capitalise([setting.about, where].filter(Boolean).join(' · '));
      return { id, name, about, value: valueName(game.format, pack, setting, value) };
    });
}

export function SettingPicker({ game, asked: { pack, matchup }, barred, ...picker }: SettingPickerProps): ReactNode {
  const options = useMemo(() => {
    const settings = settingsIn(game.format, pack).filter((setting) => !barred?.(setting));
    return optionsOf(game, { pack, matchup }, settings);
  }, [game, pack, matchup, barred]);
  return <Picker {...picker} options={options} placeholder={`Search, such as ${game.sampleSearch}`} />;
}
