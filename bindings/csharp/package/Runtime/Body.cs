// Moving a body, reading what ropes do to it, and its optional character controller.
namespace Hawser
{
    public readonly unsafe partial struct Body
    {
        /// <summary>Its definition, with its present state.</summary>
        public BodyDef Def
        {
            get
            {
                hawser_body_def raw;
                Calls.BodyGetDef(World, Id, &raw);
                var def = default(BodyDef);
                def.Read(Owner, ref raw);
                return def;
            }
        }

        /// <summary>Where it is, as far as the library knows.</summary>
        public BodyState State
        {
            get
            {
                BodyState state;
                Calls.BodyGetState(World, Id, &state);
                return state;
            }
        }

        /// <summary>The move that the last step offers. Its flags suit any coupling.</summary>
        public BodyMotion Motion
        {
            get
            {
                BodyMotion motion;
                Calls.BodyGetMotion(World, Id, &motion);
                return motion;
            }
        }

        /// <summary>What ropes did to it in the last step: apply it to a dynamic body.</summary>
        public BodyImpulse Impulse
        {
            get
            {
                BodyImpulse impulse;
                Calls.BodyGetImpulse(World, Id, &impulse);
                return impulse;
            }
        }

        /// <summary>How its character moves. It must be enabled.</summary>
        public CharacterDef CharacterDef
        {
            get
            {
                hawser_character_def raw;
                Calls.CharacterGetDef(World, Id, &raw);
                var def = default(CharacterDef);
                def.Read(Owner, ref raw);
                return def;
            }
        }

        /// <summary>What its character is doing. It must be enabled.</summary>
        public CharacterState CharacterState
        {
            get
            {
                hawser_character_state raw;
                Calls.CharacterGetState(World, Id, &raw);
                var state = default(CharacterState);
                state.Read(Owner, ref raw);
                return state;
            }
        }

        /// <summary>Says where it really got to. Its ropes are swept straight there.</summary>
        public void Move(Vec3 position, Vec3 velocity) =>
            Calls.BodyMove(World, Id, &position, &velocity);

        /// <summary><see cref="Move"/> with rotation and spin.</summary>
        public void SetState(BodyState state) => Calls.BodySetState(World, Id, &state);

        /// <summary>Changes coupling, mass, gravity and the rest, but not its state.</summary>
        public void SetDef(BodyDef def)
        {
            hawser_body_def raw = def.ToNative(World);
            Calls.BodySetDef(World, Id, &raw);
        }

        /// <summary>Puts it somewhere without passing the way between. Its ropes let go.</summary>
        public void Teleport(BodyState state) => Calls.BodyTeleport(World, Id, &state);

        /// <summary>Has the library walk and collide it from now on, or changes how.</summary>
        public void EnableCharacter(CharacterDef def)
        {
            hawser_character_def raw = def.ToNative(World);
            Calls.CharacterEnable(World, Id, &raw);
        }

        /// <summary>Leaves moving it to the game again.</summary>
        public void DisableCharacter() => Calls.CharacterDisable(World, Id);

        /// <summary>Holds the player's input until the next call.</summary>
        public void SetCharacterInput(CharacterInput input)
        {
            hawser_character_input raw = input.ToNative(World);
            Calls.CharacterSetInput(World, Id, &raw);
        }

        /// <summary>Destroys it with its shapes, points and hooks. Other ropes let go.</summary>
        public void Destroy() => Calls.BodyDestroy(World, Id);
    }
}
