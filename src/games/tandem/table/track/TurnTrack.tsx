import { memo, type ReactNode } from 'react';
import { unitOf } from '../../../../engine/tandem/model/state';
import type { Mark } from '../../../../engine/tandem/model/terms';
import { SPEEDS } from '../../../../engine/tandem/pack/terms';
import { Track, TrackChip, TrackGroup, TrackMark } from '../../../../ui/table/Track';
import { ItemIcon } from '../../art/ItemIcon';
import { SpeedMark } from '../../art/SpeedMark';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import { characterName, orderName, sideName, unitName } from '../../words/names';
import { Likeness } from '../Likeness';
import type { TableView } from '../tableView';
import { type Place, trackOf } from './groups';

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
    <TrackChip
      side={side}
      standing={place.standing}
      followed={followed}
      picture={(className) => <Likeness scene={scene} actor={place} className={className} />}
      name={name}
      detail={role}
      aria-description={`${sideName(state, side)}, ${STANDINGS[place.standing]}`}
      onClick={() => planner.inspect(place.unit)}
    />
  );
}

function MarkChip({ view: { scene }, mark }: { view: TableView; mark: Mark }): ReactNode {
  const name = orderName(scene.pack, mark.order);
  return (
    <TrackMark
      side={mark.side}
      name={name}
      title={`${name}, called by ${sideName(scene.state, mark.side)}`}
      picture={(className) => (
        <ItemIcon pack={scene.pack} id={mark.order} side={mark.side} order className={className} />
      )}
    />
  );
}

/** T5. Who acts when, and where marked Orders land among them. While a side declares, it shows what would result. */
export const TurnTrack = memo(function TurnTrack({ view }: { view: TableView }): ReactNode {
  const { state } = view.scene;
  const { speeds, undeclared, sittingOut, landing, later } = trackOf(state, view.draft?.declarations);
  const { unit, seat } = (view.draft?.declarations ? view.draft : state.battle?.turn) ?? {};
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
      <TrackGroup key={label} title={label} label={label}>
        {list.map((mark, index) => (
          <MarkChip key={index} view={view} mark={mark} />
        ))}
      </TrackGroup>
    );
  const count = [...Object.values(speeds), undeclared, sittingOut, landing, later].flat().length;
  return (
    <Track label="Turn track" count={count} following={[unit, seat, view.draft?.speed].join()}>
      {SPEEDS.map((speed) => [
        speed === 'slow' && marks('Orders land', landing),
        <TrackGroup
          key={speed}
          label={SPEED_NAMES[speed]}
          title={
            <>
              <SpeedMark speed={speed} /> {SPEED_NAMES[speed]}
            </>
          }
        >
          {chips(speeds[speed])}
        </TrackGroup>,
      ])}
      {undeclared.length > 0 && (
        <TrackGroup title="To declare" label="To declare">
          {chips(undeclared)}
        </TrackGroup>
      )}
      {sittingOut.length > 0 && (
        <TrackGroup title="Sitting out" label="Sitting out this round">
          {chips(sittingOut)}
        </TrackGroup>
      )}
      {marks('Next round', later)}
    </Track>
  );
});
