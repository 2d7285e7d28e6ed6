import { memo, type ReactNode } from 'react';
import { memoByIdentity } from '../../../engine/core/memo';
import { Inked } from '../../../ui/ink/Inked';
import { type Palette, WRECKED } from '../../../ui/ink/palette';
import { place, type Placement } from '../../../ui/ink/shapes';
import { Assembly, type FigureProps } from './Assembly';
import { bodyArt } from './machines/lookup';
import { BLAZE, BULWARK, ropeLadder, SMOKE, THRUST } from './machines/marks';
import { IN_CAB } from './machines/people';
import { GLOWING, LIT, UNLIT, VACANT } from './paints';

const POSES = {
  wrecked: 'translate(100 136) rotate(28) scale(.88 .72) translate(-100 -110)',
  prone: 'translate(100 128) rotate(-72) scale(.84) translate(-100 -108)',
  slumped: 'translate(100 194) skewX(-7) scale(1 .88) translate(-100 -194)',
  crouched: 'translate(100 194) scale(1 .92) translate(-100 -194)',
  flying: 'rotate(7 100 110)',
};

function poseOf({ prone, shutDown, braced, altitude }: NonNullable<FigureProps['unit']>): string {
  if (prone) return POSES.prone;
  if (shutDown) return POSES.slumped;
  if (altitude) return POSES.flying;
  return braced ? POSES.crouched : '';
}

const cabOf = memoByIdentity((cab: Placement) => {
  const [x, y] = cab.at ?? [0, 0];
  return { pilot: place(IN_CAB, cab), ladder: ropeLadder(x, y + 10) };
});

/** A mech or a drone, with the gear that it still has. The caller supplies the `<svg>`. */
export const MechFigure = memo(function MechFigure(props: FigureProps): ReactNode {
  const { spec, unit = {}, overheated } = props;
  if (unit.status === 'destroyed' || unit.status === 'lost')
    return (
      <Assembly
        {...props}
        palette={WRECKED}
        pose={POSES.wrecked}
        behind={<Inked drawing={SMOKE} palette={WRECKED} />}
      />
    );
  const { cab } = bodyArt(spec);
  const empty = spec.kind === 'mech' && unit.status === 'present' && unit.partner === null;
  const running: Palette = empty ? VACANT : overheated ? GLOWING : LIT;
  const palette = unit.shutDown ? UNLIT : running;
  const behind = (
    <>
      {overheated && <Inked drawing={BLAZE} palette={LIT} />}
      {Boolean(unit.altitude) && !unit.fallen && <Inked drawing={THRUST} palette={LIT} />}
    </>
  );
  return (
    <Assembly {...props} palette={palette} pose={poseOf(unit)} behind={behind}>
      {cab && spec.kind === 'mech' && <Inked drawing={cabOf(cab)[empty ? 'ladder' : 'pilot']} palette={LIT} />}
      {Boolean(unit.braced) && <Inked drawing={BULWARK} palette={LIT} />}
    </Assembly>
  );
});
