// The table's sounds, made from oscillators and noise. The tunes keep to Japanese five-note scales.

const hertz = (semitones) => 440 * 2 ** (semitones / 12);

// A voice starts `at` so many seconds in, glides `from` one frequency `to` another, and dies away.
const paper = (at, from, to, seconds, level) => ({ wave: "noise", at, from, to, seconds, level });
const drum = (at, level = 0.5) => ({ wave: "sine", at, from: 170, to: 52, seconds: 0.32, level });
const tone = (wave, at, note, seconds, level) => ({ wave, at, from: hertz(note), to: hertz(note), seconds, level });
const plucks = (at, step, notes) => notes.map((note, n) => tone("triangle", at + n * step, note, 0.5, 0.16));

// Each has its voices, and perhaps a pattern of vibration in milliseconds.
export const SOUNDS = {
  select: { voices: [paper(0, 4200, 3000, 0.04, 0.25)], buzz: [6] },
  play: { voices: [paper(0, 1500, 3800, 0.14, 0.2), paper(0.14, 1900, 800, 0.08, 0.8)] },
  pass: { voices: [tone("sine", 0, -7, 0.07, 0.2), tone("sine", 0.09, -9, 0.09, 0.16)] },
  gift: { voices: [paper(0, 1400, 4200, 0.22, 0.35)] },
  sweep: { voices: [paper(0.1, 3400, 600, 0.45, 0.45)] },
  deal: { voices: Array.from({ length: 9 }, (_, n) => paper(n * 0.045, 3200, 2000, 0.05, 0.35)) },
  turn: { voices: [tone("sine", 0.25, 7, 0.35, 0.15), tone("sine", 0.37, 12, 0.45, 0.15)], buzz: [40] },
  stamp: { voices: [{ wave: "sine", at: 0, from: 420, to: 980, seconds: 0.12, level: 0.2 }] },
  rule: { voices: plucks(0.1, 0.08, [5, 10]) },
  seats: { voices: plucks(0.1, 0.12, [0, 5, 0, 7]) },
  out: { voices: plucks(0.1, 0.08, [3, 5, 10, 12, 15]) },
  revolution: {
    voices: [drum(0), drum(0.16, 0.35), drum(0.32), ...plucks(0.32, 0.06, [-7, -6, -2, 0, 1, 5, 12])],
    buzz: [60, 100, 40, 120, 160],
  },
  cut: { voices: [paper(0.1, 2000, 9000, 0.16, 0.7), tone("triangle", 0.2, 29, 0.6, 0.1), drum(0.2, 0.3)], buzz: [70] },
  lock: {
    voices: [paper(0.2, 5000, 4000, 0.03, 0.6), tone("square", 0.3, -21, 0.1, 0.1), paper(0.3, 2400, 1200, 0.07, 0.8)],
    buzz: [20, 70, 40],
  },
  fall: { voices: [...plucks(0.1, 0.13, [12, 8, 7, 5, 1, 0]), drum(0.88)], buzz: [220] },
};

export function sound(audio, voices) {
  for (const { wave, at, from, to, seconds, level } of voices) {
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
    const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
    const pitched = wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
