import { memo, type ReactNode, useMemo } from 'react';
import { featuresOf } from '../../../ui/ink/features';
import { WRECKED } from '../../../ui/ink/palette';
import { Assembly, type FigureProps } from './Assembly';
import { LIT } from './paints';

const LYING = 'translate(100 150) rotate(-84) scale(.92) translate(-100 -100)';
const SPRAWLED = 'translate(100 146) rotate(58) scale(.9) translate(-100 -104)';

/** A pilot on foot, or infantry, in the same square as a machine. The caller supplies the `<svg>`. */
export const PilotFigure = memo(function PilotFigure(props: FigureProps): ReactNode {
  const { spec, unit = {} } = props;
  const { face = null } = spec;
  const living = useMemo(() => (face === null ? LIT : { ...LIT, skin: featuresOf(face).skin[0] }), [face]);
  const dead = unit.status === 'dead';
  const pose = dead || unit.downed ? LYING : unit.prone ? SPRAWLED : '';
  return <Assembly {...props} palette={dead ? WRECKED : living} pose={pose} />;
});
