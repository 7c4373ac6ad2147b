// What a study leaves the user, as the home screen last heard it. The server enforces it.

import { keep, recall } from "./local.js";

export const keepFeatures = (features) => keep("features", features);

export const has = (feature) => recall("features")?.includes(feature) ?? true;
