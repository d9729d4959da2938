// Usage: node validate_gltf.cjs FOLDER_WITH_NODE_MODULES FILE...  Prints each error and warning of Khronos's validator.
const fs = require('fs');
const path = require('path');
const [modules, ...files] = process.argv.slice(2);
const validator = require(path.join(modules, 'node_modules', 'gltf-validator'));

(async () => {
    for (const file of files) {
        const externalResourceFunction = async uri => fs.readFileSync(path.join(path.dirname(file), decodeURIComponent(uri)));
        const report = await validator.validateBytes(fs.readFileSync(file), { externalResourceFunction, maxIssues: 0 });
        for (const message of report.issues.messages.filter(message => message.severity < 2).slice(0, 5)) {
            console.log(`${file}: ${message.code} at ${message.pointer}: ${message.message}`);
        }
    }
    console.log(`checked ${files.length}`);
})();
