// The mob timer's sound. A browser may hold it back until the page has been touched.

const SECONDS = 1.5;
const OPENING_MS = 700; // Sound that is allowed also starts out suspended.
let audio = null;
let askedAt = 0;

export function isMuted() {
  return audio?.state === "suspended" && performance.now() - askedAt > OPENING_MS;
}

export function prepareBell() {
  audio ??= new AudioContext();
  if (audio.state === "running") return;
  askedAt = performance.now();
  audio.resume();
}

export function ringBell() {
  prepareBell();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.3, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
