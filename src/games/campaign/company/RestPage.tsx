import { type ReactNode, useState } from 'react';
import { repairOf, repairOptions, repairRefusal } from '../../../engine/campaign/company/rest';
import { fullHp, repairCap, repairsLeft } from '../../../engine/campaign/company/stats';
import { living, missionTitle, pilotOf } from '../../../engine/campaign/model/lookup';
import type { PilotId } from '../../../engine/campaign/model/terms';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { type Location, LOCATIONS } from '../../../engine/ironsprue/pack/build';
import { counted } from '../../../saves/words';
import { tellWhy } from '../../../store/tellWhy';
import { Button } from '../../../ui/kit/Button';
import { Card } from '../../../ui/kit/Card';
import { Gauge } from '../../../ui/kit/Gauge';
import { TEAM_COLOURS } from '../../../ui/kit/TeamName';
import { lookOf, wearOf } from '../../ironsprue/art/look';
import { FIGURE_SIZE, MechFigure } from '../../ironsprue/art/MechFigure';
import { Go } from '../table/Go';
import { Page } from '../table/Page';
import { useStory } from '../table/story';
import shared from './company.module.css';
import { mechOf } from './mech';
import { Who } from './PilotCard';
import styles from './rest.module.css';

/** N15. A part is repaired from the drawing, or from its line under it. */
function Repairs({ id }: { id: PilotId }): ReactNode {
  const { scene, give } = useStory();
  const { pack, state } = scene;
  const [pointed, setPointed] = useState<Location | null>(null);
  const pilot = pilotOf(state, id);
  const mech = mechOf(pack, pilot);
  const { spec, durability } = mech;
  const damaged = LOCATIONS.filter((part) => durability[part] < spec.parts[part].durability);
  const repair = (part: Location): void => {
    const command = { type: 'repair', pilot: id, part } as const;
    const refusal = repairRefusal(scene, command);
    if (refusal) tellWhy(refusal);
    else if (give([command])) setPointed(null);
  };
  const left = repairsLeft(scene, id);
  return (
    <Card className={shared.pilot} aria-label={pilot.name}>
      <Who sheet={pilot}>
        {pilot.hp} of {fullHp(pack, state.level)} HP
      </Who>
      <svg className={styles.drawing} viewBox={`0 0 ${FIGURE_SIZE} ${FIGURE_SIZE}`} aria-hidden>
        <MechFigure
          look={lookOf(spec)}
          colour={TEAM_COLOURS[0]}
          wear={wearOf(mech)}
          highlight={pointed}
          onPartClick={repair}
          onPartHover={setPointed}
        />
      </svg>
      <p className="spread">
        <b>
          {spec.name}
          {pilot.wrecked && <span className="bad">, destroyed</span>}
        </b>
        <span>
          <b>{left}</b> of {counted(Math.max(left, repairCap(scene, id)), 'repair')} left
        </span>
      </p>
      {damaged.length === 0 && <p className="muted">Not a scratch on it.</p>}
      {damaged.map((part) => {
        const { cost, durability: after } = repairOf(scene, id, part);
        const full = spec.parts[part].durability;
        const label = `Repair to ${after}${cost > 1 ? `, for ${cost}` : ''}`;
        return (
          <div
            key={part}
            className={styles.part}
            onPointerEnter={() => setPointed(part)}
            onPointerLeave={() => setPointed(null)}
          >
            <span className="spread">
              <b>{PART_NAMES[part]}</b>
              <span className={durability[part] === 0 ? 'bad' : undefined}>
                {durability[part]} of {full}
              </span>
            </span>
            <Gauge value={durability[part]} limit={full} />
            <Button
              data-row={`repair-${id}`}
              aria-label={`${label}: ${spec.name}’s ${PART_NAMES[part]}`}
              aria-disabled={repairRefusal(scene, { type: 'repair', pilot: id, part }) !== null}
              onClick={() => repair(part)}
              onFocus={() => setPointed(part)}
              onBlur={() => setPointed(null)}
            >
              {label}
            </Button>
          </div>
        );
      })}
    </Card>
  );
}

export default function RestPage(): ReactNode {
  const { scene } = useStory();
  const canRepair = repairOptions(scene).length > 0;
  const work = canRepair
    ? 'Pick a part to repair it. These repairs must last the whole mission.'
    : 'There is no more to be done for the mechs.';
  return (
    <Page
      wide
      drawing="camp"
      kicker={missionTitle(scene.state)}
      title="A rest"
      text={[`Boots off, kettle on, and cuts seen to. ${work}`]}
      actions={
        <>
          {canRepair && <p className="muted">There are repairs that could still be made.</p>}
          <Go commands={[{ type: 'goOn' }]}>Break camp</Go>
        </>
      }
    >
      <div className={shared.cards}>
        {living(scene.state).map((id) => (
          <Repairs key={id} id={id} />
        ))}
      </div>
    </Page>
  );
}
