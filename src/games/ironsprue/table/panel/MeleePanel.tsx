import type { ReactNode } from 'react';
import { totalChances } from '../../../../engine/core/chances';
import { shields } from '../../../../engine/ironsprue/mech/stats';
import { pushPath } from '../../../../engine/ironsprue/melee/grapple';
import { bladesOf } from '../../../../engine/ironsprue/melee/pool';
import {
  attackSuccesses,
  bladeFor,
  foeIn,
  parryCost,
  strikeBlow,
  successes,
} from '../../../../engine/ironsprue/melee/strike';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import { fighterOf, frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../engine/core/inconsistency';
import { PART_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Mech, MeleeFrame } from '../../../../engine/ironsprue/model/state';
import type { Share } from '../../../../engine/ironsprue/model/terms';
import { meanDamage } from '../../../../engine/ironsprue/odds/figures';
import { attackDieChance, grappleChance, strikeOdds } from '../../../../engine/ironsprue/odds/melee';
import type { Location } from '../../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { mechName } from '../../words/names';
import { counted, hexes } from '../../../../saves/words';
import type { Draft } from '../draft/draft';
import { usePlanner } from '../planning';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { MechSheet } from './MechSheet';
import { Chance, OddsSection } from '../../../../ui/table/Odds';
import { OptionBox } from '../../../../ui/table/OptionBox';

interface Bout {
  scene: Scene;
  frame: MeleeFrame;
  mech: Mech;
  foe: Mech;
}

const successText = (count: number): string => counted(count, 'success', 'successes');

const blowText = ({ scene, frame, mech }: Bout, die: number, part: Location | null): string =>
  part ? `strikes at the ${PART_NAMES[part]} with its ${bladeFor(scene, frame, mech, die).name}` : 'tries to Grapple';

/** What a strike by `mech` does if it is not parried. A null part is a Grapple. */
function IfItLands({ scene, frame, mech, foe, die, part }: Bout & { die: number; part: Location | null }): ReactNode {
  if (!part) {
    return (
      <>
        <Chance label="The Grapple holds" chance={grappleChance(scene, mech, foe)} />
        <p>
          If it holds, {mech.spec.name} may Push or Throw once all strikes are spent. <RuleLink rule="F13" />
        </p>
      </>
    );
  }
  const blow = strikeBlow(scene, frame, mech, die, part);
  const { breaks, kills, critical, meanDamage: damage } = strikeOdds(scene, foe, blow);
  const extraPen = blow.pen - bladeFor(scene, frame, mech, die).pen;
  return (
    <OddsSection>
      <p className="spread">
        <span>
          <span title="A heavier class, a natural 20 and Abilities add to the weapon's Pen.">
            Pen {blow.pen - extraPen}
            {extraPen > 0 && ` + ${extraPen}`}
          </span>{' '}
          vs Armor {blow.armor} <RuleLink rule="F11" />
        </span>
        <span>
          <b>{damage.toFixed(1)}</b> damage on average
        </span>
      </p>
      {part !== 'core' && <Chance label={`${PART_NAMES[part]} broken`} chance={breaks} />}
      <Chance label="A critical hit" chance={critical} />
      <Chance label={`${foe.spec.name} destroyed`} chance={kills} />
    </OddsSection>
  );
}

function Strike({ bout, die, part }: { bout: Bout; die: number; part: Location | null }): ReactNode {
  const { scene, frame, mech, foe } = bout;
  const cost = parryCost(scene, frame, mech, die, part);
  const theirs = successes(fighterOf(frame, foe.id)).length;
  return (
    <>
      <p>
        <b>{mechName(scene.state, mech.id)}</b> {blowText(bout, die, part)}. If it lands:
      </p>
      <IfItLands {...bout} die={die} part={part} />
      <p>
        A parry costs {successText(cost)}
        {shields(foe).length > 0 && ' with its shield'}, and {mechName(scene.state, foe.id)} has {theirs}:{' '}
        <b>{theirs >= cost ? 'it may parry' : 'it cannot parry'}</b>.
      </p>
    </>
  );
}

function Parry({ bout, dice }: { bout: Bout; dice: number[] }): ReactNode {
  const { scene, frame, mech, foe } = bout;
  const { die, part } = present(frame.strike, 'strike');
  const fighter = fighterOf(frame, mech.id);
  const theirs = { ...bout, mech: foe, foe: mech };
  const left = (of: number[]): number => of.filter((each) => !dice.includes(each)).length;
  return (
    <>
      <p>
        <b>{mechName(scene.state, foe.id)}</b> {blowText(theirs, die, part)}. If you take it:
      </p>
      <IfItLands {...theirs} die={die} part={part} />
      <p>
        A parry costs <b>{successText(dice.length)}</b>, and leaves you {successText(left(successes(fighter)))},{' '}
        <b>{left(attackSuccesses(fighter))} to strike with</b>. {mechName(scene.state, foe.id)} has{' '}
        {counted(attackSuccesses(fighterOf(frame, foe.id)).length, 'more strike')}.
      </p>
    </>
  );
}

function Sharing({ bout: { scene, mech, foe }, share }: { bout: Bout; share: Share }): ReactNode {
  const bonus = share.rightHand + share.leftHand;
  return (
    <>
      <p>
        {mech.spec.name} has <b>{counted(bonus, 'bonus die', 'bonus dice')}</b> to share between its weapons.
      </p>
      {bladesOf(scene, mech).map((blade) => {
        const hand = blade.source === 'leftHand' ? 'leftHand' : 'rightHand';
        return (
          <OptionBox key={hand}>
            <b>
              {blade.name}: {blade.dice} + {share[hand]} dice
            </b>
            <p className="muted">
              {meanDamage(totalChances(blade.damage)).toFixed(1)} damage a strike · Pen {blade.pen} · Parry cost{' '}
              {blade.parryCost}
            </p>
            <Chance label="Each die succeeds" chance={attackDieChance(scene, mech, foe, blade)} />
          </OptionBox>
        );
      })}
    </>
  );
}

function Hold({ bout: { scene, mech, foe }, draft }: { bout: Bout; draft: Draft }): ReactNode {
  const { amend } = usePlanner();
  const path = pushPath(scene, mech, foe);
  const { slamDamage } = scene.pack.numbers.melee;
  return (
    <>
      <MechSheet tight scene={scene} mech={foe} />
      <OptionBox chosen={draft.hex === undefined} onChoose={() => amend({ hex: undefined })}>
        <b>Push</b>{' '}
        {path.hexes.length > 0 ? `It goes ${hexes(path.hexes.length)} straight back` : 'It cannot give ground'}
        {path.stopped ? `, and slams into what is behind it for ${slamDamage} damage` : ''}.
      </OptionBox>
      <OptionBox chosen={draft.hex !== undefined} onChoose={() => amend({ hex: draft.hex ?? draft.choices?.[0] })}>
        <b>Throw</b> It lands Prone in the yellow hex that you pick, and takes {slamDamage} damage.
      </OptionBox>
    </>
  );
}

/** F11, F13. Each choice of an exchange. */
export default function MeleePanel({ draft, command }: { draft: Draft; command: Command }): ReactNode {
  const { scene } = draft;
  const frame = frameOf(scene.state, 'melee');
  const mech = mechOf(scene.state, present(draft.mech, 'fighter'));
  const bout = { scene, frame, mech, foe: foeIn(scene, frame, mech) };
  if (command.type === 'shareDice') return <Sharing bout={bout} share={command} />;
  if (command.type === 'parry') return <Parry bout={bout} dice={command.dice} />;
  if (command.type === 'strike' || command.type === 'grapple')
    return <Strike bout={bout} die={command.die} part={command.type === 'strike' ? command.part : null} />;
  return <Hold bout={bout} draft={draft} />;
}
