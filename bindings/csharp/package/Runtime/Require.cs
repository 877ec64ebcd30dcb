// Checks of what C cannot see: lengths of spans, owners of handles and how a struct was made.
using System;

namespace Hawser
{
    internal static class Require
    {
        internal static T NotNull<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        internal static World Owner(World world, string kind) =>
            world ?? throw new HawserException(
                Status.BadId, $"This {kind} is a default handle, which names nothing.");

        internal static void Defaults(bool hasDefaults, string type)
        {
            if (!hasDefaults)
            {
                throw new HawserException(
                    Status.BadArgument, $"Start from the defaults, with new {type}(world).");
            }
        }

        internal static void Length(string name, int length, int needed)
        {
            if (length != needed)
            {
                throw new HawserException(
                    Status.BadArgument, $"{name} must have {needed} items, not {length}.");
            }
        }

        internal static void That(bool holds, string sentence)
        {
            if (!holds)
            {
                throw new HawserException(Status.BadArgument, sentence);
            }
        }
    }
}
