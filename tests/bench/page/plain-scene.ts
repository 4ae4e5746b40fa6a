import '@babylonjs/core/Materials/standardMaterial.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';

/** A lit ball on a ground that fills the picture. */
export async function runPlainScene(engine) {
  const scene = new Scene(engine);
  new TargetCamera('camera', new Vector3(0, 5, -6), scene).setTarget(Vector3.Zero());
  scene.addLight(new HemisphericLight('light', Vector3.Up(), scene, true));
  CreateSphere('ball', { diameter: 2 }, scene).position.y = 1;
  CreateGround('ground', { width: 100, height: 100 }, scene);
  await scene.whenReadyAsync();
  engine.runRenderLoop(() => scene.render());
}
