import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { type Ambush, ambushMaps, musterRefusal } from '../../../../engine/campaign/battle/muster';
import type { End } from '../../../../engine/ironsprue/board/ends';
import { loadPacks } from '../../../../store/packs/loading';
import { type Choice, Choices } from '../../../../ui/kit/Choices';
import { Modal } from '../../../../ui/kit/Modal';
import { MapCard, MapCards } from '../../../../ui/match/MapCard';
import { MapThumb } from '../../../ironsprue/board/MapThumb';
import { packStore } from '../../../ironsprue/workshop/packs';
import { useStory } from '../story';

const ENDS: Choice<End>[] = [
  { value: 'bottom', label: 'From the bottom' },
  { value: 'top', label: 'From the top' },
];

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
  const packs = useStore(packStore.shelf, (shelf) => shelf.packs);
  useEffect(() => void loadPacks(packStore), []);
  const offers = useMemo(() => {
    const maps = [...ambushMaps(scene), ...packs.flatMap(({ pack }) => pack.maps)];
    const distinct = new Map(maps.map((map) => [JSON.stringify([map.name, map.terrain, map.height, map.zones]), map]));
    return [...distinct.values()].map((map) => ({ map, bar: musterRefusal(scene, { map, end })?.message }));
  }, [scene, packs, end]);
  return (
    <Modal wide title="Spring the Ambush" onClose={onClose}>
      <Choices label="The company’s end" choices={ENDS} value={end} onChoose={setEnd} />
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
