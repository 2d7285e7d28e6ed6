import type { Aim, Aiming } from '../engine/core/aims';
import { memoByIdentity } from '../engine/core/memo';
import type { PackChange } from '../saves/packs/changes';
import type { PackFormat, PackRemark } from '../saves/packs/format';
import type { BasePack } from '../saves/packs/values';
import { sameContents } from '../saves/sameContents';
import { rangeText, targetOf } from './aims';
import { type FigureGroup, type FigureKind, type Figures, findFigure } from './figures';

type AimedPack = BasePack & Aiming;

/** Why no figure of this kind could ever meet or miss an aim, if none could. */
export function rangeFault({ least, most, exclusive }: Aim, kind: FigureKind): string | undefined {
  if (least === undefined && most === undefined) return 'It needs a least or a most.';
  if (kind === 'share' && Math.max(least ?? 0, most ?? 0) > 1) return 'A share cannot be over 100%.';
  if (least === undefined || most === undefined) return undefined;
  return least > most || (exclusive && least === most) ? 'Its least must be under its most.' : undefined;
}

function aimFault(aim: Aim, groups: readonly FigureGroup[], modes: readonly string[] = []): string | undefined {
  const target = targetOf(groups, aim.figure);
  if (!target) return `An aim is on "${aim.figure}", which is not a figure of this pack. It is never judged.`;
  if (aim.mode !== undefined && !modes.includes(aim.mode))
    return `The aim on ${target.name} is for "${aim.mode}", which is not a way to play this game. It is never judged.`;
  const fault = rangeFault(aim, target.kind);
  const hint = target.kind === 'share' ? ' In a file, 35% is written 0.35.' : '';
  return fault && `The aim on ${target.name} makes no sense. ${fault}${hint}`;
}

/** What is wrong with a pack's own aims and headline. None of it stops a game. */
function aimAdvice(figures: Figures, pack: AimedPack): PackRemark[] {
  const { aims = [], headline } = pack;
  if (aims.length === 0 && headline === undefined) return [];
  const groups = figures.groups(pack);
  const remarks = aims.flatMap((aim, place) => {
    const message = aimFault(aim, groups, figures.modes);
    return message ? [{ at: ['aims', place], message }] : [];
  });
  if (headline === undefined || findFigure(groups, headline)) return remarks;
  return [
    ...remarks,
    { at: ['headline'], message: `The headline is "${headline}", which is not a figure of this pack.` },
  ];
}

/** A pack that has just the standard aims holds none, and so follows them. */
export function setAims({ standardAims }: Figures, draft: Aiming, aims: Aim[]): void {
  if (sameContents(aims, standardAims)) delete draft.aims;
  else draft.aims = aims;
}

export function setHeadline(draft: Aiming, headline: string | undefined): void {
  if (headline === undefined) delete draft.headline;
  else draft.headline = headline;
}

function aimChanges(figures: Figures, before: AimedPack, after: AimedPack): PackChange[] {
  if (before.aims === after.aims && before.headline === after.headline) return [];
  const aimsIn = ({ aims }: Aiming): Aim[] => aims ?? figures.standardAims;
  const groups = [...figures.groups(after), ...figures.groups(before)];
  const nameOf = (id: string | undefined): string => (id === undefined ? 'none' : (targetOf(groups, id)?.name ?? id));
  const range = (aim: Aim): string => rangeText(aim, targetOf(groups, aim.figure)?.kind ?? 'mean');
  const onlyIn = (one: Aiming, other: Aiming): Aim[] =>
    aimsIn(one).filter((aim) => !aimsIn(other).some((each) => sameContents(aim, each)));
  const changeOf = (text: string, was?: Aim, is?: Aim): PackChange => ({
    text,
    revert(draft: AimedPack) {
      const aims = aimsIn(draft).filter((aim) => !is || !sameContents(aim, is));
      setAims(figures, draft, was ? aims.toSpliced(aimsIn(before).indexOf(was), 0, was) : aims);
    },
  });

  const gone = onlyIn(before, after);
  const come = onlyIn(after, before).map((is) => {
    const place = gone.findIndex(({ figure, mode }) => figure === is.figure && mode === is.mode);
    const [was] = place < 0 ? [] : gone.splice(place, 1);
    const name = nameOf(is.figure);
    return changeOf(
      was ? `Aim for ${name}: ${range(was)} → ${range(is)}` : `Added aim: ${name}, ${range(is)}`,
      was,
      is,
    );
  });
  const pinned: PackChange = {
    text: `Headline: ${nameOf(before.headline)} → ${nameOf(after.headline)}`,
    revert: (draft: AimedPack) => setHeadline(draft, before.headline),
  };
  return [
    ...come,
    ...gone.map((was) => changeOf(`Removed aim: ${nameOf(was.figure)}, ${range(was)}`, was)),
    ...(before.headline === after.headline ? [] : [pinned]),
  ];
}

/** A game's pack format, whose changes and advice also cover its aims and headline. */
export const withAims = <P extends AimedPack>(figures: Figures, format: PackFormat<P>): PackFormat<P> => ({
  ...format,
  advice: memoByIdentity((pack: P) => [...format.advice(pack), ...aimAdvice(figures, pack)]),
  changes: (before, after) => [...format.changes(before, after), ...aimChanges(figures, before, after)],
});
