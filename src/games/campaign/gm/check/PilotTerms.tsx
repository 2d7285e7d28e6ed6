import clsx from 'clsx';
import type { ReactNode } from 'react';
import { triggerName } from '../../../../engine/campaign/checks/modifiers';
import { previewRoll } from '../../../../engine/campaign/checks/preview';
import { kitOf } from '../../../../engine/campaign/company/stats';
import { pilotOf } from '../../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../../engine/campaign/model/terms';
import type { Check } from '../../../../engine/campaign/operation/check';
import { itemOf } from '../../../../engine/campaign/pack/pack';
import type { Scene } from '../../../../engine/campaign/scene';
import { capitalise } from '../../../../engine/core/text';
import { percent, signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { toggled } from '../draft';
import panel from '../panel.module.css';
import { PilotButton } from '../PilotButton';
import styles from './check.module.css';

interface PilotTermsProps {
  scene: Scene;
  id: PilotId;
  terms: Check;
  present: boolean;
  /** Their background and kit are offered too. */
  full: boolean;
  onPresence: () => void;
  onChange: (terms: Check) => void;
}

type List = 'triggers' | 'backgrounds' | 'hindered' | 'kit';
const OPPOSITE: Partial<Record<List, List>> = { backgrounds: 'hindered', hindered: 'backgrounds' };

/** One pilot's part in a check: whether they are in it, what of theirs fits, and their odds. */
export function PilotTerms({ scene, id, terms, present, full, onPresence, onChange }: PilotTermsProps): ReactNode {
  const { pack, state } = scene;
  const pilot = pilotOf(state, id);
  const { odds, bonus, stakes } = previewRoll(scene, terms, id);
  const chip = (list: List, item: string, label: string, always = full): ReactNode => {
    const [on, opposite] = [terms[list].includes(item), OPPOSITE[list]];
    const change = {
      [list]: toggled(terms[list], item),
      ...(opposite && { [opposite]: terms[opposite].filter((each) => each !== item) }),
    };
    return (
      (always || on) && (
        <Button
          key={`${list} ${label}`}
          aria-pressed={on}
          data-list={list}
          onClick={() => onChange({ ...terms, ...change })}
        >
          {label}
        </Button>
      )
    );
  };
  const background = itemOf(pack, 'backgrounds', pilot.background);
  const note = `${percent(odds.success)}${stakes === 'risky' ? `, ${percent(1 - odds.consequence)} clean` : ' to succeed'}`;
  return (
    <div className={styles.pilot} role="group" aria-label={pilot.name}>
      <PilotButton pilot={pilot} note={present ? note : 'Not there'} chosen={present} onChoose={onPresence} />
      {present && (
        <ButtonRow className={clsx(panel.chips, styles.fits)}>
          {terms.skill ? (
            <span>
              {capitalise(terms.skill)} <b>{signed(bonus)}</b>,{' '}
              {pilot.wrecked ? 'with no mech' : `in ${pilot.loadout.mech.name}`}
            </span>
          ) : (
            pilot.triggers.map((each) =>
              chip('triggers', each.trigger, `${triggerName(pack, each)} ${signed(each.bonus)}`, true),
            )
          )}
          {chip('backgrounds', background.id, `${background.name} helps`)}
          {chip('hindered', background.id, `${background.name} hinders`)}
          {kitOf(pilot.loadout).map((item) => chip('kit', item, itemOf(pack, 'kit', item).name))}
        </ButtonRow>
      )}
    </div>
  );
}
