// Declarations of the few members of UnityEngine that the package and its sample name. They let a
// compiler check that code's syntax, conversions and use of Hawser. Nothing runs against them.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => throw new NotSupportedException();

        public static Vector3 operator -(Vector3 a, Vector3 b) => throw new NotSupportedException();

        public static Vector3 operator *(Vector3 a, float d) => throw new NotSupportedException();

        public static float Dot(Vector3 a, Vector3 b) => throw new NotSupportedException();
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => throw new NotSupportedException();
    }

    public struct Ray
    {
        public Vector3 direction;
    }

    public enum FindObjectsSortMode
    {
        None,
    }

    public abstract class Component
    {
        public Transform transform;

        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) => null;

        public T GetComponent<T>() => default(T);
    }

    public class MonoBehaviour : Component
    {
    }

    public abstract class Transform
    {
        public Vector3 position, lossyScale;
        public Quaternion rotation;

        public abstract Vector3 TransformPoint(Vector3 position);
    }

    public abstract class CharacterController
    {
        public Vector3 center;

        public abstract void Move(Vector3 motion);
    }

    public abstract class LineRenderer
    {
        public int positionCount;

        public abstract void SetPosition(int index, Vector3 position);
    }

    public abstract class Camera
    {
        public static Camera main;

        public abstract Ray ScreenPointToRay(Vector3 position);
    }

    public class Mesh
    {
        public Vector3[] vertices;
        public int[] triangles;
    }

    public class MeshCollider : Component
    {
        public Mesh sharedMesh;
    }

    public class ControllerColliderHit
    {
        public Vector3 normal;
    }

    public class RequireComponent : Attribute
    {
        public RequireComponent(Type first, Type second)
        {
        }
    }

    public static class Input
    {
        public static Vector3 mousePosition;

        public static bool GetMouseButtonDown(int button) => false;

        public static bool GetMouseButtonUp(int button) => false;
    }

    public static class Mathf
    {
        public static float Min(float a, float b) => throw new NotSupportedException();
    }

    public static class Physics
    {
        public static Vector3 gravity;
    }

    public static class Time
    {
        public static float fixedDeltaTime;
    }
}
