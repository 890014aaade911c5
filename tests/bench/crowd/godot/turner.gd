extends KinematicBody2D

var velocity: Vector2
var facing: int


func _physics_process(delta):
	velocity.y = min(velocity.y + 900 * delta, 600)
	velocity = move_and_slide(velocity, Vector2.UP)
	if is_on_wall():
		facing = -facing
		velocity.x = 60 * facing
