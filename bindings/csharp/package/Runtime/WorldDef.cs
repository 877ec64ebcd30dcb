// The parts of a world's definition that C# has in its own form.
using System;

namespace Hawser
{
    public sealed unsafe partial class WorldDef
    {
        /// <summary>The defaults: metres, with y up.</summary>
        public WorldDef()
        {
            hawser_world_def raw;
            Native.Check(Native.hawser_world_def_init(&raw, (uint)sizeof(hawser_world_def)));
            Read(null, ref raw);
        }

        /// <summary>
        /// The game's own cast, asked as well as the shapes by every shot, aim and cast. It gives
        /// null for a miss, and must not use the world. Ropes bend round what it finds only under
        /// <see cref="Wrap.Approximate"/>. With it, a step uses one thread. Default null.
        /// </summary>
        public Func<Cast, Hit?> Cast { get; set; }
    }
}
