// Makes the prefab of {{name}}. Run it with Tools > Understory > Set Up.
#if UNITY_EDITOR
using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace Understory
{
    // The render pipeline's half of this class, FindShader and Wire, is in {{name}}_Materials.cs.
    public sealed partial class {{identifier}}
    {
        const string Name = "{{name}}";
        const float Clip = 0.5f;

        readonly string folder;
        readonly Manifest manifest;

        {{identifier}}(string manifestPath)
        {
            folder = manifestPath.Substring(0, manifestPath.LastIndexOf('/') + 1);
            manifest = JsonUtility.FromJson<Manifest>(File.ReadAllText(manifestPath));
        }

        [MenuItem("Tools/Understory/Set Up/" + Name)]
        public static void SetUp()
        {
            string manifestPath = AssetDatabase.FindAssets("t:TextAsset")
                .Select(guid => AssetDatabase.GUIDToAssetPath(guid))
                .FirstOrDefault(path => Path.GetFileName(path) == Name + "_manifest.json");
            if (manifestPath == null)
                throw new FileNotFoundException(Name + "_manifest.json is not in the project.");

            var plant = new {{identifier}}(manifestPath);
            Selection.activeObject = plant.MakePrefab(plant.ImportModel());
        }

        T Importer<T>(string file) where T : AssetImporter
        {
            var importer = AssetImporter.GetAtPath(folder + file) as T;
            if (importer == null)
                throw new FileNotFoundException(folder + file + " is missing, or Unity cannot import it.");
            return importer;
        }

        Texture2D Map(string file, MapKind kind)
        {
            if (string.IsNullOrEmpty(file))
                return null;
            var importer = Importer<TextureImporter>(file);
            importer.textureType = kind == MapKind.Normal ? TextureImporterType.NormalMap : TextureImporterType.Default;
            importer.sRGBTexture = kind == MapKind.Colour || kind == MapKind.CutOut;
            importer.maxTextureSize = 8192;
            importer.mipmapEnabled = true;
            importer.mipMapsPreserveCoverage = kind == MapKind.CutOut;
            importer.alphaTestReferenceValue = Clip;
            importer.alphaIsTransparency = false;
            importer.SaveAndReimport();
            return AssetDatabase.LoadAssetAtPath<Texture2D>(folder + file);
        }

        Material MakeMaterial(Surface surface)
        {
            var shader = FindShader();
            if (shader == null)
                throw new InvalidOperationException(Name + " was exported for {{target}}, whose shader is missing.");
            string path = folder + surface.name + ".mat";
            var material = AssetDatabase.LoadAssetAtPath<Material>(path);
            if (material == null)
            {
                material = new Material(shader);
                AssetDatabase.CreateAsset(material, path);
            }
            material.shader = shader;
            material.enableInstancing = true;
            Wire(material, surface);
            EditorUtility.SetDirty(material);
            AssetDatabase.SaveAssets();
            return material;
        }

        GameObject ImportModel()
        {
            var materials = manifest.materials.ToDictionary(surface => surface.name, MakeMaterial);
            var importer = Importer<ModelImporter>(manifest.mesh);
            importer.importNormals = ModelImporterNormals.Import;
            importer.importTangents = ModelImporterTangents.CalculateMikk;
            foreach (var pair in materials)
                importer.AddRemap(new AssetImporter.SourceAssetIdentifier(typeof(Material), pair.Key), pair.Value);
            importer.SaveAndReimport();
            return AssetDatabase.LoadAssetAtPath<GameObject>(folder + manifest.mesh);
        }

        GameObject MakePrefab(GameObject model)
        {
            var root = Object.Instantiate(model);
            try
            {
                root.name = Name;
                if (manifest.levels.Length > 1)
                    SetLevels(root);
                if (!string.IsNullOrEmpty(manifest.collision))
                    MakeCollider(Part(root, manifest.collision));
                return PrefabUtility.SaveAsPrefabAsset(root, folder + Name + ".prefab");
            }
            finally
            {
                Object.DestroyImmediate(root);
            }
        }

        void SetLevels(GameObject root)
        {
            var group = root.GetComponentInChildren<LODGroup>();
            if (group == null)
                group = root.AddComponent<LODGroup>();
            group.SetLODs(manifest.levels.Select(level => MakeLevel(Part(root, level.@object), level)).ToArray());
            group.RecalculateBounds();
            group.size = 2 * manifest.radius_m;
        }

        static LOD MakeLevel(Renderer renderer, Level level)
        {
            renderer.shadowCastingMode = level.is_billboard ? ShadowCastingMode.Off : ShadowCastingMode.On;
            return new LOD(level.to_screen, new[] { renderer });
        }

        static void MakeCollider(Renderer hull)
        {
            var collider = hull.gameObject.AddComponent<MeshCollider>();
            collider.convex = true;
            collider.sharedMesh = hull.GetComponent<MeshFilter>().sharedMesh;
            Object.DestroyImmediate(hull);
        }

        static Renderer Part(GameObject root, string name)
        {
            var part = root.GetComponentsInChildren<Renderer>().FirstOrDefault(renderer => renderer.name == name);
            if (part == null)
                throw new InvalidOperationException("The model of " + Name + " has no object named " + name + ".");
            return part;
        }

        enum MapKind { Colour, CutOut, Normal, Linear }

        [Serializable]
        public class Manifest
        {
            public string mesh, collision;
            public float height_m, radius_m;
            public Level[] levels;
            public Surface[] materials;
        }

        [Serializable]
        public class Level
        {
            public string @object;
            public bool is_billboard;
            public float to_screen;
        }

        [Serializable]
        public class Surface
        {
            public string name;
            public bool is_opaque, is_foliage, is_flesh, is_billboard, is_cut_out, is_rounded;
            public float glow, thickness_range_mm;
            public float[] scatter_mm;
            public Maps maps;

            public bool IsTwoSided => is_foliage || (is_opaque && is_cut_out);
        }

        [Serializable]
        public class Maps
        {
            public string albedo, normal, orm, mask, thickness, transmission, underside, emissive;
        }
    }
}
#endif
