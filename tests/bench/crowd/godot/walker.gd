extends KinematicBody2D

enum { WALK, IDLE, AIR }

var velocity: Vector2
var facing: int
var state := AIR
var ticks := 0
onready var map: TileMap = get_parent().get_child(0)


func _physics_process(delta):
	match state:
		WALK:
			walk()
		IDLE:
			ticks += 1
			if ticks >= 30:
				enter(WALK)
		AIR:
			if is_on_floor():
				enter(WALK)
	velocity.y = min(velocity.y + 900 * delta, 600)
	velocity = move_and_slide(velocity, Vector2.UP)


func enter(next):
	state = next
	ticks = 0
	if next == IDLE:
		velocity.x = 0


# Asking the map is cheaper than the usual RayCast2D.
func drop_ahead() -> bool:
	return map.get_cellv(map.world_to_map(position + Vector2(7 * facing, 11))) == TileMap.INVALID_CELL


func walk():
	if not is_on_floor():
		enter(AIR)
		return
	if is_on_wall() or drop_ahead():
		facing = -facing
	velocity.x = 60 * facing
	ticks += 1
	if ticks >= 120:
		enter(IDLE)
