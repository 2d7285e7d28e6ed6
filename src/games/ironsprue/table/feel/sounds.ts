import type { Cue, ShotLook } from './cues';

/** An oscillator, or noise through a filter, that slides from one pitch to another as it dies away. */
interface Voice {
  wave: OscillatorType | 'noise';
  hertz: [number, number];
  seconds: number;
  gain: number;
  after?: number;
}

const VOLUME = 0.14;

const voice = (wave: Voice['wave'], from: number, to: number, seconds: number, gain: number, after = 0): Voice => ({
  wave,
  hertz: [from, to],
  seconds,
  gain,
  after,
});

const SOUNDS: Record<Exclude<Cue['kind'], 'shot'> | ShotLook, Voice[]> = {
  step: [voice('sine', 110, 50, 0.09, 0.5), voice('noise', 500, 200, 0.05, 0.2)],
  dice: [0, 0.05, 0.12].map((after) => voice('noise', 2600, 1800, 0.03, 0.35 - after, after)),
  shell: [voice('noise', 1500, 200, 0.16, 0.9), voice('triangle', 170, 50, 0.12, 0.7)],
  beam: [voice('sawtooth', 1300, 260, 0.2, 0.18), voice('sine', 1900, 500, 0.16, 0.2)],
  lob: [voice('sine', 150, 70, 0.12, 0.9), voice('sine', 1400, 900, 0.2, 0.08, 0.05)],
  impact: [voice('square', 210, 90, 0.1, 0.25), voice('noise', 2200, 700, 0.12, 0.6)],
  wall: [voice('noise', 450, 130, 0.3, 1)],
  swing: [voice('noise', 350, 1700, 0.16, 0.5)],
  parry: [voice('triangle', 1240, 1210, 0.3, 0.3), voice('sine', 1870, 1840, 0.2, 0.2)],
  break: [
    voice('noise', 1800, 300, 0.25, 0.9),
    voice('triangle', 520, 480, 0.12, 0.35, 0.42),
    voice('triangle', 690, 640, 0.1, 0.2, 0.56),
  ],
  wreck: [voice('noise', 700, 60, 0.8, 1.2), voice('sine', 95, 32, 0.7, 1)],
  meltdown: [
    voice('sawtooth', 160, 1100, 0.5, 0.2),
    voice('noise', 1100, 45, 1.3, 1.4, 0.45),
    voice('sine', 80, 26, 1.2, 1, 0.45),
  ],
  steam: [voice('noise', 5200, 2600, 0.5, 0.3)],
  lock: [voice('sine', 990, 990, 0.07, 0.3), voice('sine', 1480, 1480, 0.14, 0.3, 0.09)],
  score: [voice('triangle', 523, 523, 0.25, 0.3), voice('triangle', 784, 784, 0.4, 0.3, 0.13)],
};

let studio: { audio: AudioContext; noise: AudioBuffer } | undefined;

function openStudio(): NonNullable<typeof studio> {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, noise };
}

function sing({ audio, noise }: NonNullable<typeof studio>, { wave, hertz, seconds, gain, after = 0 }: Voice): void {
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + seconds];
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' });
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * VOLUME, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Silent until the page has been touched, since a browser would hold the sounds back and then play them all at once. */
export function sound(cue: Cue): void {
  if (document.hidden || !('AudioContext' in window)) return;
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
  studio ??= openStudio();
  if (studio.audio.state !== 'running') studio.audio.resume().catch(() => undefined);
  for (const each of SOUNDS[cue.kind === 'shot' ? cue.look : cue.kind]) sing(studio, each);
}
