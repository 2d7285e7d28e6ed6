interface Pictured {
  name: string;
  /** What the picture shows, for someone who cannot see it. */
  alt: string;
}

/** The places that a scene can show, by ID. */
export const DRAWINGS: Record<string, Pictured> = {
  'town-on-jacks': {
    name: 'A town on jacks',
    alt: 'Houses stand on jacks and crawlers above their own doorsteps, with a dam far up the valley.',
  },
  bakehouse: {
    name: 'The bakehouse',
    alt: 'A baker slides a loaf into a domed brick oven that is chained to a flatbed.',
  },
  churchyard: {
    name: 'The churchyard',
    alt: 'Numbered boxes are stacked by open graves under a yew, as water creeps among the stones.',
  },
  'flooded-street': {
    name: 'A flooded street',
    alt: 'At dusk a boat rows between sunken houses towards one lit window.',
  },
  bridge: {
    name: 'The bridge',
    alt: 'A house waits at a barrier on a bridge of three arches, with two mechs on the far bank.',
  },
  convoy: {
    name: 'The convoy',
    alt: 'An oven, houses and a bell tower climb a road on crawlers, with washing between them and a mech alongside.',
  },
  camp: { name: 'The night camp', alt: 'People stand round a fire in a ring of lit houses, and a mech keeps watch.' },
  'reeves-kitchen': {
    name: "The Reeve's kitchen",
    alt: 'In a tilted kitchen, a register lies open beside a model of the town.',
  },
  'toll-gate': { name: 'The toll gate', alt: 'A house is weighed under the great dial of a scrap-iron gate.' },
  foundry: { name: 'The foundry', alt: 'A new bell hangs from a crane over a glowing crucible.' },
  canteen: {
    name: 'The canteen',
    alt: 'A works band plays to long tables under strings of lamps, beside a hiring desk.',
  },
  'slag-yard': { name: 'The slag yard', alt: 'Two mechs square up among glowing slag heaps, watched from wagons.' },
  'salt-marsh': {
    name: 'The salt marsh',
    alt: 'A house leans in the mud beside a flagged causeway, with someone waving from its roof.',
  },
  sickroom: {
    name: 'The sickroom',
    alt: 'Cots fill a schoolroom, with a tally on the blackboard and a drip hung from the map.',
  },
  'new-town': {
    name: 'The new town',
    alt: 'Identical white flats line an empty street behind a fence and a sign that says Welcome Home.',
  },
  standpipe: { name: 'The standpipe', alt: 'A long queue waits with cans at one dripping tap under a sea wall.' },
  depot: { name: 'The depot', alt: 'Two people creep along a fence at night, while a searchlight finds a cat.' },
  incline: { name: 'The incline', alt: 'A house is hauled up a cliff on a cable railway.' },
  'winding-house': {
    name: 'The winding house',
    alt: 'Someone leans on the brake of a great cable drum, and sparks fly.',
  },
  observatory: { name: 'The observatory', alt: 'Two domes and a dish stand on a ridge under the stars.' },
  pass: { name: 'The pass', alt: 'Headlamps pick out a cairn at the edge of a gorge, in driving sleet.' },
  'high-common': {
    name: 'The high common',
    alt: 'Plots are pegged out with string on a bare upland with one thorn tree.',
  },
  dam: { name: 'The dam', alt: 'A tall curved dam holds back a lake, with a tiny house and a mech on its crest.' },
  'dam-gallery': {
    name: 'Inside the dam',
    alt: 'In a dripping tunnel, wires run from piles of numbered boxes to a plunger.',
  },
  'town-in-snow': {
    name: 'A town in snow',
    alt: 'The houses stand in a street again, with lit windows and smoking chimneys, in the first snow.',
  },
  'drained-valley': {
    name: 'The drained valley',
    alt: 'Below a broken dam, someone stands on one of two rows of doorsteps in the mud.',
  },
  'open-road': { name: 'The open road', alt: 'The convoy winds away towards the sunrise.' },
  'lit-flats': {
    name: 'The flats, lit',
    alt: 'The flats are lit and hung with washing, and a bell stands on a balcony.',
  },
  wreck: { name: 'A wreck', alt: 'A mech has sunk, smoking, into a field, with a ladder up to its open hatch.' },
};

/** The people who have a portrait of their own, by ID. */
export const CHARACTERS: Record<string, Pictured> = {
  tuckett: {
    name: 'Reeve Hanne Tuckett',
    alt: 'A square-jawed old woman with a chain of office and a pencil behind her ear.',
  },
  loam: { name: 'Assessor Loam', alt: 'A thin, bald man with round spectacles and a rubber stamp on a cord.' },
  pardoe: { name: 'Dr Edda Pardoe', alt: 'A tired woman with pinned-up hair and a stethoscope.' },
  yeo: { name: 'Corm Yeo', alt: 'A broad, grey-bearded man with a cap and one scorched eyebrow.' },
  pim: { name: 'Pim Adeyo', alt: 'A gap-toothed girl with huge ear defenders round her neck.' },
  maddern: { name: 'Captain Ro Maddern', alt: 'A square-jawed pilot in a high collar and a headset.' },
  tare: { name: 'Bruna Tare', alt: 'A big, laughing woman with welding goggles and a gold tooth.' },
  ferreira: { name: 'Ferreira', alt: 'A round-faced baker with a moustache, a headscarf and no eyebrows.' },
};
