# FluidNC on an MKS DLC32 V2.1, for a CoreXY plotter with a solenoid stylus.
# Upload it as config.yaml. It has not been loaded on a real board.
name: PhysiClaw
board: MKS DLC32 V2.1

# Write Cartesian if each motor moves one axis.
kinematics:
  CoreXY:

# There are no switches to home on.
start:
  must_home: false

# The board drives its motors through a shift register.
i2so:
  bck_pin: gpio.16
  data_pin: gpio.21
  ws_pin: gpio.17

# The motors let go after idle_ms, so that you can slide the carriage during set-up.
stepping:
  engine: I2S_STATIC
  idle_ms: 250
  pulse_us: 4
  dir_delay_us: 1

axes:
  shared_stepper_disable_pin: i2so.0
  x:
    steps_per_mm: 80
    max_rate_mm_per_min: 10000
    acceleration_mm_per_sec2: 1000
    soft_limits: false
    motor0:
      stepstick:
        step_pin: i2so.1
        direction_pin: i2so.2
  y:
    steps_per_mm: 80
    max_rate_mm_per_min: 10000
    acceleration_mm_per_sec2: 1000
    soft_limits: false
    motor0:
      stepstick:
        step_pin: i2so.5
        direction_pin: i2so.6

# The coil. A Laser would swallow taps, and a spin-up delay would lengthen them.
PWM:
  output_pin: gpio.32
  pwm_hz: 1000
  speed_map: 0=0% 1000=100%
  # Without this, M5 leaves the coil at its last power, which burns it.
  s0_with_disable: true
  spinup_ms: 0
  spindown_ms: 0
  off_on_alarm: true
