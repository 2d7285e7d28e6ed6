import clsx from 'clsx';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { Mark } from '../../../../engine/tandem/model/terms';
import { SPEEDS } from '../../../../engine/tandem/pack/terms';
import { TeamName } from '../../../../ui/kit/TeamName';
import { ItemIcon } from '../../art/ItemIcon';
import { SpeedMark } from '../../art/SpeedMark';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import { characterName, orderName, sideName, unitName } from '../../words/names';
import { Likeness } from '../Likeness';
import type { TableView } from '../tableView';
import { type Place, trackOf } from './groups';
import styles from './turn-track.module.css';

const STANDINGS: Record<Place['standing'], string> = {
  planned: 'not yet declared',
  waiting: 'to come',
  now: 'acting now',
  done: 'has had their turn',
  out: 'out of the battle',
};

interface ChipProps {
  view: TableView;
  place: Place;
  /** It is acting, or its speed is being weighed, so the track keeps it in view. */
  followed: boolean;
}

function Chip({ view: { scene, planner }, place, followed }: ChipProps): ReactNode {
  const { state } = scene;
  const { side, spec } = unitOf(state, place.unit);
  const crewed = state.crews[place.unit] !== undefined;
  const name = crewed ? characterName(state, place) : unitName(state, place.unit);
  const seat = spec.seats.length > 1 ? SEAT_NAMES[place.seat] : '';
  const role = [crewed && spec.name, seat].filter(Boolean).join(' ');
  return (
    <li className={clsx(`side-${side}`, styles[place.standing])}>
      <button
        type="button"
        title={[name, role].filter(Boolean).join(', ')}
        aria-description={`${sideName(state, side)}, ${STANDINGS[place.standing]}`}
        aria-current={place.standing === 'now'}
        data-followed={followed}
        onClick={() => planner.inspect(place.unit)}
      >
        <Likeness scene={scene} actor={place} className={styles.picture} />
        <b>
          <TeamName side={side}>{name}</TeamName>
        </b>{' '}
        {role && <small className="clip">{role}</small>}
      </button>
    </li>
  );
}

function MarkChip({ view: { scene }, mark }: { view: TableView; mark: Mark }): ReactNode {
  const name = orderName(scene.pack, mark.order);
  return (
    <li
      className={clsx(`side-${mark.side}`, styles.mark)}
      title={`${name}, called by ${sideName(scene.state, mark.side)}`}
    >
      <ItemIcon pack={scene.pack} id={mark.order} side={mark.side} order className={styles.picture} />
      <b>{name}</b>
    </li>
  );
}

function Group({ title, label, children }: { title: ReactNode; label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.group}>
      <p aria-hidden>{title}</p>
      <ol className="plain-list" aria-label={label}>
        {children}
      </ol>
    </div>
  );
}

/** T5. Who acts when, and where marked Orders land among them. While a side declares, it shows what would result. */
export const TurnTrack = memo(function TurnTrack({ view }: { view: TableView }): ReactNode {
  const { state } = view.scene;
  const { speeds, undeclared, sittingOut, landing, later } = trackOf(state, view.draft?.declarations);
  const track = useRef<HTMLElement>(null);
  const { unit, seat } = (view.draft?.declarations ? view.draft : state.battle?.turn) ?? {};
  const weighed = view.draft?.speed;
  useEffect(() => {
    const [box, now] = [track.current, track.current?.querySelector<HTMLElement>('[data-followed=true]')];
    box?.scrollTo({
      top: (now?.offsetTop ?? 0) - box.clientHeight / 3,
      left: (now?.offsetLeft ?? 0) - box.clientWidth / 3,
    });
  }, [unit, seat, weighed]);
  const chips = (places: Place[]): ReactNode =>
    places.map((place) => (
      <Chip
        key={`${place.unit} ${place.seat}`}
        view={view}
        place={place}
        followed={place.unit === unit && place.seat === seat}
      />
    ));
  const marks = (label: string, list: Mark[]): ReactNode =>
    list.length > 0 && (
      <Group key={label} title={label} label={label}>
        {list.map((mark, index) => (
          <MarkChip key={index} view={view} mark={mark} />
        ))}
      </Group>
    );
  const crowded = [...Object.values(speeds), undeclared, sittingOut, landing, later].flat().length > 9;
  return (
    <section
      ref={track}
      className={clsx(styles.track, crowded && styles.crowded)}
      aria-label="Turn track"
      tabIndex={0}
      data-scrolls
    >
      {SPEEDS.map((speed) => [
        speed === 'slow' && marks('Orders land', landing),
        <Group
          key={speed}
          label={SPEED_NAMES[speed]}
          title={
            <>
              <SpeedMark speed={speed} /> {SPEED_NAMES[speed]}
            </>
          }
        >
          {chips(speeds[speed])}
        </Group>,
      ])}
      {undeclared.length > 0 && (
        <Group title="To declare" label="To declare">
          {chips(undeclared)}
        </Group>
      )}
      {sittingOut.length > 0 && (
        <Group title="Sitting out" label="Sitting out this round">
          {chips(sittingOut)}
        </Group>
      )}
      {marks('Next round', later)}
    </section>
  );
});
