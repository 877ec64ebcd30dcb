// Put this on a CharacterController. Hold the left mouse button to swing from any mesh collider
// whose mesh has Read/Write enabled.
using System.Runtime.InteropServices;
using Hawser;
using UnityEngine;

[RequireComponent(typeof(CharacterController), typeof(LineRenderer))]
public sealed class Grapple : MonoBehaviour
{
    private readonly Vec3[] path = new Vec3[128];
    private CharacterController controller;
    private LineRenderer line;
    private World world;
    private Body rider;
    private Hook hook;
    private Vector3 velocity;

    private Vector3 Centre => transform.TransformPoint(controller.center);

    private void OnEnable()
    {
        controller = GetComponent<CharacterController>();
        line = GetComponent<LineRenderer>();
        world = new World(new WorldDef { Gravity = Physics.gravity });
        foreach (var solid in FindObjectsByType<MeshCollider>(FindObjectsSortMode.None))
        {
            ShapeMesh mesh = world.CreateMesh(new MeshDef
            {
                Vertices = MemoryMarshal.Cast<Vector3, float>(solid.sharedMesh.vertices),
                Indices = solid.sharedMesh.triangles,
            });
            world.CreateShape(new ShapeDef(world)
            {
                Type = ShapeType.Mesh,
                Mesh = mesh,
                Pose = new RigidPose(solid.transform.position, solid.transform.rotation),
                Scale = solid.transform.lossyScale,
            });
        }
        rider = world.CreateBody(new BodyDef(world) { State = new BodyState(Centre) });
        hook = world.CreateHook(new HookDef(world) { Rider = rider, Preset = Preset.Swing });
    }

    private void OnDisable() => world?.Dispose();

    private void Update()
    {
        if (Input.GetMouseButtonDown(0))
        {
            hook.Fire(Camera.main.ScreenPointToRay(Input.mousePosition).direction);
        }
        if (Input.GetMouseButtonUp(0))
        {
            hook.Release();
        }
        line.positionCount = hook.GetPath(path);
        for (int i = 0; i < line.positionCount; i++)
        {
            line.SetPosition(i, path[i]);
        }
    }

    private void FixedUpdate()
    {
        world.Step(Time.fixedDeltaTime);
        BodyMotion motion = rider.Motion;
        velocity = motion.Velocity;
        controller.Move(motion.Displacement);
        rider.Move(Centre, velocity);
    }

    // Unity calls this during Move. A surface takes away the speed that goes into it.
    private void OnControllerColliderHit(ControllerColliderHit hit) =>
        velocity -= hit.normal * Mathf.Min(Vector3.Dot(velocity, hit.normal), 0);
}
