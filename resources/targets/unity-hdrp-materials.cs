// The HDRP materials of {{name}}. {{name}}_SetUp.cs runs this.
#if UNITY_EDITOR
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.HighDefinition;

namespace Understory
{
    public sealed partial class {{identifier}}
    {
        // HDRP holds only 15 diffusion profiles, so all plants' leaves share one. The albedo tints their light.
        const string FoliageProfilePath = "Assets/Understory Foliage.asset";
        const float FoliageRangeMm = 5, FoliageScatterMm = 0.5f, LeafThicknessMm = 0.25f;
        const int MaxProfiles = 15;

        enum MaterialType { Subsurface = 0, Standard = 1, Translucent = 5 }
        enum BackNormal { Flip = 0, None = 2 }
        enum Transmission { Thick = 0, Thin = 1 }

        Shader FindShader() => Shader.Find("HDRP/Lit");

        void Wire(Material material, Surface surface)
        {
            var maps = surface.maps;
            var albedo = Map(maps.albedo, surface.is_cut_out ? MapKind.CutOut : MapKind.Colour);
            material.SetTexture("_BaseColorMap", albedo);
            material.SetTexture("_NormalMap", Map(maps.normal, MapKind.Normal));
            material.SetTexture("_MaskMap", Map(maps.mask, MapKind.Linear));
            material.SetTexture("_EmissiveColorMap", Map(maps.emissive, MapKind.Colour));
            HDMaterial.SetEmissiveColor(material, new Color(surface.glow, surface.glow, surface.glow));
            material.SetFloat("_EmissiveExposureWeight", 0);

            material.SetFloat("_DoubleSidedEnable", surface.IsTwoSided ? 1 : 0);
            material.SetFloat("_DoubleSidedNormalMode", (int)(surface.is_rounded ? BackNormal.None : BackNormal.Flip));
            HDMaterial.SetAlphaClipping(material, surface.is_cut_out);
            HDMaterial.SetAlphaCutoff(material, Clip);

            if (surface.is_opaque)
                material.SetFloat("_MaterialID", (int)MaterialType.Standard);
            else
                WireTranslucency(material, surface);
            HDMaterial.ValidateMaterial(material);
        }

        void WireTranslucency(Material material, Surface surface)
        {
            bool isFlesh = surface.is_flesh;
            material.SetFloat("_MaterialID", (int)(isFlesh ? MaterialType.Subsurface : MaterialType.Translucent));
            material.SetFloat("_TransmissionEnable", 1);

            // Thickness is a share of the profile's range: the map's if there is one, else the constant's.
            float scale = isFlesh ? 1 : surface.thickness_range_mm / FoliageRangeMm;
            material.SetTexture("_ThicknessMap", Map(surface.maps.thickness, MapKind.Linear));
            material.SetVector("_ThicknessRemap", new Vector4(0, scale, 0, 0));
            material.SetFloat("_Thickness", isFlesh ? 1 : LeafThicknessMm / FoliageRangeMm);

            var profile = isFlesh ? FleshProfile(surface) : FoliageProfile();
            HDMaterial.SetDiffusionProfile(material, profile);
            Register(profile);
        }

        DiffusionProfileSettings FleshProfile(Surface surface)
        {
            var scatter = new Color(surface.scatter_mm[0], surface.scatter_mm[1], surface.scatter_mm[2]);
            string path = folder + surface.name + "_profile.asset";
            return WriteProfile(path, Transmission.Thick, scatter, surface.thickness_range_mm);
        }

        static DiffusionProfileSettings FoliageProfile()
        {
            var profile = AssetDatabase.LoadAssetAtPath<DiffusionProfileSettings>(FoliageProfilePath);
            if (profile != null)
                return profile;
            var scatter = new Color(FoliageScatterMm, FoliageScatterMm, FoliageScatterMm);
            return WriteProfile(FoliageProfilePath, Transmission.Thin, scatter, FoliageRangeMm);
        }

        static DiffusionProfileSettings WriteProfile(string path, Transmission mode, Color scatterMm, float rangeMm)
        {
            var profile = AssetDatabase.LoadAssetAtPath<DiffusionProfileSettings>(path);
            if (profile == null)
            {
                profile = ScriptableObject.CreateInstance<DiffusionProfileSettings>();
                AssetDatabase.CreateAsset(profile, path);
            }
            float farthest = Mathf.Max(scatterMm.maxColorComponent, 0.001f);
            var fields = new SerializedObject(profile);
            fields.FindProperty("profile.scatteringDistance").colorValue = scatterMm / farthest;
            fields.FindProperty("profile.scatteringDistanceMultiplier").floatValue = farthest;
            fields.FindProperty("profile.transmissionMode").enumValueIndex = (int)mode;
            fields.FindProperty("profile.thicknessRemap").vector2Value = new Vector2(0, rangeMm);
            fields.ApplyModifiedPropertiesWithoutUndo();
            EditorUtility.SetDirty(profile);
            AssetDatabase.SaveAssets();

            // Materials refer to a profile by a hash of its GUID, which it works out when it is loaded.
            Resources.UnloadAsset(profile);
            return AssetDatabase.LoadAssetAtPath<DiffusionProfileSettings>(path);
        }

        // Before Unity 6, HDRP registers a profile itself when it imports the material.
        static void Register(DiffusionProfileSettings profile)
        {
#if UNITY_6000_0_OR_NEWER
            var defaults = VolumeManager.instance.globalDefaultProfile;
            if (defaults != null && defaults.TryGet(out DiffusionProfileList list))
            {
                var listed = (list.diffusionProfiles.value ?? Array.Empty<DiffusionProfileSettings>())
                    .Where(other => other != null).Union(new[] { profile }).ToArray();
                if (listed.Length <= MaxProfiles)
                {
                    list.diffusionProfiles.Override(listed);
                    EditorUtility.SetDirty(list);
                    VolumeManager.instance.OnVolumeProfileChanged(defaults);
                    return;
                }
            }
            Debug.LogWarning("Add " + profile.name + " to a volume's Diffusion Profile List, which holds 15.", profile);
#endif
        }
    }
}
#endif
