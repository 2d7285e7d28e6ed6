import type { ReactNode } from 'react';
import { sum } from '../../../../engine/core/sum';
import type { PreviewStep } from '../../../../engine/ironsprue/movement/preview';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { Button } from '../../../../ui/kit/Button';
import { ButtonRow } from '../../../../ui/kit/Choices';
import { NumberTable } from '../../../../ui/kit/NumberTable';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import { Tip } from '../../../../ui/kit/Tip';
import { TerrainSwatch } from '../../board/TerrainLayer';
import { costText, WalkRisks } from '../../table/board/Callouts';
import type { Walk } from '../../table/draft/draft';
import { TERRAIN_NAMES } from '../../words/labels';
import { clearRoute, removeStop, toggleNext, useDrive, whyNoWalk } from './course';
import styles from './drive.module.css';

const heightText = ({ levels, heightCost }: PreviewStep): string =>
  levels === 0 ? '–' : `${heightCost} (${levels > 0 ? 'up' : 'down'} ${Math.abs(levels)})`;

/** Where along the route each waypoint is reached. A route may cross a later waypoint on its way to an earlier one. */
function waypointSteps({ route, stops }: Walk): number[] {
  let from = 0;
  return stops.slice(0, -1).map((hex) => (from = route.indexOf(hex, from)));
}

function Steps({ walk }: { walk: Walk }): ReactNode {
  const { steps } = walk.preview;
  const waypoints = waypointSteps(walk);
  return (
    <NumberTable
      scrolls
      className={styles.steps}
      aria-label="Steps"
      columns={['Step', 'Terrain', 'Height', 'MP so far', 'Damage']}
    >
      {steps.map((step, index) => (
        <tr key={index} data-waypoint={waypoints.includes(index)}>
          <th scope="row">
            <span className="row">
              <TerrainSwatch terrain={step.terrain} />
              {TERRAIN_NAMES[step.terrain]}
            </span>
          </th>
          <td>{step.terrainCost}</td>
          <td>{heightText(step)}</td>
          <td>
            <b>{sum(steps.slice(0, index + 1).map(({ cost }) => cost))}</b>
          </td>
          <td className={step.damage > 0 ? 'bad' : undefined}>{step.damage || '–'}</td>
        </tr>
      ))}
    </NumberTable>
  );
}

/** The planned route step by step, or the one under the pointer while none is planned. */
export function Itinerary({ scene, walk }: { scene: Scene; walk: Walk | undefined }): ReactNode {
  const { stops, next } = useDrive();
  const refusal = !walk && stops.length > 0 ? whyNoWalk(scene, stops) : null;
  return (
    <section className={styles.route} aria-label="Route">
      <h3>{walk ? costText(walk) : refusal ? 'Out of reach' : 'No route yet'}</h3>
      <ButtonRow>
        <Tip text="Keeps the route's end as a waypoint, and goes on to the next hex that you click. Shift-click does the same.">
          <Button aria-pressed={next === 'waypoint'} onClick={() => toggleNext('waypoint')}>
            Add waypoint
          </Button>
        </Tip>
        <Button disabled={stops.length === 0} onClick={clearRoute}>
          Clear route
        </Button>
      </ButtonRow>
      {stops.length > 1 && (
        <ButtonRow className={styles.waypoints}>
          {stops.slice(0, -1).map((hex, place) => (
            <Button key={hex} aria-label={`Remove waypoint ${place + 1}`} onClick={() => removeStop(place)}>
              Waypoint {place + 1} ×
            </Button>
          ))}
        </ButtonRow>
      )}
      {refusal && (
        <p className="bad">
          {refusal.message}
          <RuleLink rule={refusal.rule} />
        </p>
      )}
      {walk && <WalkRisks scene={scene} walk={walk} />}

      {walk && <Steps walk={walk} />}
      {!walk && !refusal && (
        <p className="muted">
          The solid outline is the mech&rsquo;s reach, and a dotted one its reach with each Boost. Choose a hex to see
          what each step costs.
        </p>
      )}
    </section>
  );
}
