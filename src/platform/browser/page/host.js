// All that the game calls. ../host.rs declares the same.

export { hasOnlyTouch } from "./canvas.js";
export { reveal } from "./curtain.js";
export { file, rareFont } from "./downloads.js";
export { nextEvent, wakeWith } from "./events.js";
export { chooseFiles, chosenFile, download } from "./files.js";
export { address, setDepth } from "./history.js";
export { setLabels } from "./labels.js";
export { play, playTune, samplesOf } from "./sound.js";
export { forget, keep, storedNames, takeStored } from "./store.js";
export { setFields } from "./typing.js";
export { paint, search } from "./workers.js";
