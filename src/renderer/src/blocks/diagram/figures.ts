import { Flow } from './flow';
import { Layers } from './layers';
import { Scene } from './scene';
import { Wheel } from './wheel';

export const figures = { hub: Wheel, cycle: Wheel, layers: Layers, flow: Flow, scene: Scene };
