/** An oscillator, or noise through a filter, that slides from one pitch to another as it dies away. */
export type Voice = [
  wave: OscillatorType | 'noise',
  fromHertz: number,
  toHertz: number,
  seconds: number,
  gain: number,
  after?: number,
];

export const voice = (...parts: Voice): Voice => parts;

export const DICE_RATTLE = [0, 0.05, 0.12].map((after) => voice('noise', 2600, 1800, 0.03, 0.35 - after, after));

const VOLUME = 0.14;

interface Output {
  audio: AudioContext;
  noise: AudioBuffer;
}

function openOutput(): Output {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return { audio, noise };
}

function playVoice({ audio, noise }: Output, [wave, fromHertz, toHertz, seconds, gain, after = 0]: Voice): void {
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + seconds];
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass' });
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * VOLUME, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Opens its audio context at the first sound. Close it when done, since a browser allows only a few. */
export class SoundPlayer {
  private output: Output | undefined;

  /** Silent until the page has been touched, since a browser would hold the sounds back and then play them all at once. */
  play(voices: readonly Voice[]): void {
    if (document.hidden || !('AudioContext' in window)) return;
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    const output = (this.output ??= openOutput());
    if (output.audio.state !== 'running') output.audio.resume().catch(() => undefined);
    for (const each of voices) playVoice(output, each);
  }

  close(): void {
    this.output?.audio.close().catch(() => undefined);
  }
}
