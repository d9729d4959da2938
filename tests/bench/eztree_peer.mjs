// Prints the most triangles a second that ez-tree makes of any of its large presets. The argument is its module's path.
import { pathToFileURL } from 'node:url';

// It asks the browser for its textures as it loads.
const image = { addEventListener() {}, removeEventListener() {} };
globalThis.document = { createElementNS: () => image };
const { Tree } = await import(pathToFileURL(process.argv[2]));

function rateOf(preset) {
    const tree = new Tree();
    tree.loadPreset(preset);
    let quickest = Infinity;
    for (let run = 0; run < 40; ++run) {
        const start = performance.now();
        tree.generate();
        quickest = Math.min(quickest, performance.now() - start);
    }
    const corners = [tree.branchesMesh, tree.leavesMesh].reduce((sum, mesh) => sum + mesh.geometry.index.count, 0);
    return corners / 3 / (quickest / 1000);
}

console.log(Math.max(...['Ash Medium', 'Oak Large', 'Pine Large'].map(rateOf)));
