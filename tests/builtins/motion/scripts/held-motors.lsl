// Sends both motors again and again, as a vehicle's `control` does while a key is held.
vector linear;
vector angular;

tune(list figures)
{
    list parameters = [
        VEHICLE_ANGULAR_DEFLECTION_EFFICIENCY, VEHICLE_ANGULAR_DEFLECTION_TIMESCALE,
        VEHICLE_LINEAR_DEFLECTION_EFFICIENCY, VEHICLE_LINEAR_DEFLECTION_TIMESCALE,
        VEHICLE_LINEAR_MOTOR_TIMESCALE, VEHICLE_LINEAR_MOTOR_DECAY_TIMESCALE,
        VEHICLE_ANGULAR_MOTOR_TIMESCALE, VEHICLE_ANGULAR_MOTOR_DECAY_TIMESCALE,
        VEHICLE_VERTICAL_ATTRACTION_EFFICIENCY, VEHICLE_VERTICAL_ATTRACTION_TIMESCALE,
        VEHICLE_BANKING_EFFICIENCY, VEHICLE_BANKING_TIMESCALE];
    integer i;
    for (i = 0; i < llGetListLength(parameters); ++i)
        llSetVehicleFloatParam(llList2Integer(parameters, i), llList2Float(figures, i));
}

// Both are in degrees. Roll is positive to the right, and heading to the left of east.
float roll()
{
    vector left = llRot2Left(llGetRot());
    vector up = llRot2Up(llGetRot());
    return llAtan2(left.z, up.z) * RAD_TO_DEG;
}

float heading()
{
    vector nose = llRot2Fwd(llGetRot());
    return llAtan2(nose.y, nose.x) * RAD_TO_DEG;
}

default
{
    state_entry() { llSetTimerEvent(0.05); }

    timer()
    {
        llSetVehicleVectorParam(VEHICLE_LINEAR_MOTOR_DIRECTION, linear);
        llSetVehicleVectorParam(VEHICLE_ANGULAR_MOTOR_DIRECTION, angular);
    }
}
