import { type ReactNode, useMemo, useState } from 'react';
import { type Ambush, ambushMaps, musterRefusal } from '../../../../engine/campaign/battle/muster';
import type { End } from '../../../../engine/ironsprue/board/ends';
import { Choices } from '../../../../ui/kit/Choices';
import { Modal } from '../../../../ui/kit/Modal';
import { MapCard, MapCards } from '../../../../ui/match/MapCard';
import { MapThumb } from '../../../ironsprue/board/MapThumb';
import { useWithOwnMaps } from '../../ownMaps';
import { useStory } from '../story';
import { END_CHOICES } from './ends';

interface AmbushDialogProps {
  /** The end to begin with. */
  end: End;
  chosen: Ambush | undefined;
  onChoose: (ambush: Ambush) => void;
  onClose: () => void;
}

/** N24. The battle's own map, the table's, and those in the player's Ironsprue packs. */
export default function AmbushDialog({ chosen, onChoose, onClose, ...first }: AmbushDialogProps): ReactNode {
  const { scene } = useStory();
  const [end, setEnd] = useState(chosen?.end ?? first.end);
  const maps = useWithOwnMaps(useMemo(() => ambushMaps(scene), [scene]));
  const offers = useMemo(
    () => maps.map((map) => ({ map, bar: musterRefusal(scene, { map, end })?.message })),
    [scene, maps, end],
  );
  return (
    <Modal wide title="Spring the Ambush" onClose={onClose}>
      <Choices label="The company’s end" choices={END_CHOICES} value={end} onChoose={setEnd} />
      <MapCards title="The ground" hint="Maps that you have painted in Ironsprue’s Workshop are here too." columns={4}>
        {offers.map(({ map, bar }, place) => (
          <MapCard key={place} map={map} bar={bar} chosen={map === chosen?.map} onChoose={() => onChoose({ map, end })}>
            <MapThumb map={map} />
          </MapCard>
        ))}
      </MapCards>
    </Modal>
  );
}
